package yard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.trunnion.input.Key;
import dev.trunnion.player.Game;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class DoorTest {
  private static final Path PROJECT = Path.of("door");

  private static double doorDegrees(Game game) {
    return -Math.toDegrees(game.world().find("Yard/Door").transform().eulerAngles().y);
  }

  @Test
  void theDoorIsHalfOpenAfterASecondAndSpaceHoldsIt() {
    try (Game game = Game.headless(PROJECT)) {
      game.step(60);
      assertThat(doorDegrees(game)).isCloseTo(47.5, within(1e-6));

      game.input().press(Key.SPACE);
      game.step(30);
      assertThat(doorDegrees(game)).isCloseTo(47.5, within(1e-6));
    }
  }

  @Test
  void aFrameAmongFifteenThousandPropsComputesOnlyTheDoor() {
    try (Game game = Game.headless(PROJECT)) {
      game.step(1);
      long before = game.world().matricesComputed();
      game.step(1);

      assertThat(game.world().find("Props").children()).hasSize(15_000);
      assertThat(game.world().matricesComputed() - before).isEqualTo(4);
    }
  }
}
