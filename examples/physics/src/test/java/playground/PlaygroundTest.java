package playground;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.input.Key;
import dev.trunnion.player.Game;
import dev.trunnion.world.GameObject;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PlaygroundTest {
  @Test
  void thePlayerTakesACoinAndThrowsTheBallThroughTheCrates() {
    try (Game game = Game.headless(Path.of("physics"))) {
      game.input().press(Key.W);
      game.step(25);
      game.input().release(Key.W);
      game.input().press("grab");
      game.step(2);
      assertThat(game.world().find("Coins").children()).hasSize(3);
      assertThat(game.world().find("Player/Hand/Ball")).isNotNull();

      GameObject top = game.world().find("Crates/Crate 10");
      assertThat(top.transform().worldPosition().y).isGreaterThan(2);
      game.input().release("grab");
      game.input().press("grab");
      game.step(240);
      assertThat(top.transform().worldPosition().y).isLessThan(2);
    }
  }
}
