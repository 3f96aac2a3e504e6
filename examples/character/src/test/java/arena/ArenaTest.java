package arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.trunnion.animation.Animator;
import dev.trunnion.input.Key;
import dev.trunnion.player.Game;
import dev.trunnion.ragdoll.Ragdoll;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ArenaTest {
  @Test
  void theHeroRunsUpAndKnocksADummyDownWhichRisesAgain() {
    try (Game game = Game.headless(Path.of("character"))) {
      Ragdoll dummy = game.world().find("Dummy").getComponent(Ragdoll.class);
      game.input().press(Key.D);
      game.step(40);
      assertThat(game.world().find("Hero").getComponent(Animator.class).clip()).isEqualTo("run");
      game.input().release(Key.D);
      game.input().press("swing");
      game.step(150);
      assertThat(dummy.isLimp()).isTrue();
      assertThat(dummy.hips().y).isBetween(0.05, 0.35);

      game.step(120);
      assertThat(dummy.hips().y).isCloseTo(0.55, within(0.03));
    }
  }
}
