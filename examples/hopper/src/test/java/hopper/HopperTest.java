package hopper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.trunnion.input.Key;
import dev.trunnion.physics.CharacterController;
import dev.trunnion.physics.Physics;
import dev.trunnion.player.Game;
import dev.trunnion.ui.UINode;
import java.nio.file.Path;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class HopperTest {
  /** Whether there is a gap, a wall or a slime just ahead. */
  private static boolean mustJump(Game game, Hopper hopper) {
    Physics physics = game.scene().api(Physics.class).ignoring(hopper.gameObject());
    Vector3d place = hopper.transform().position().add(0, 0.3, 0);
    return physics.raycast(new Vector3d(place).add(0.3, 0, 0), new Vector3d(0, -1, 0), 3) == null
        || physics.raycast(place, new Vector3d(1, 0, 0), 1) != null
        || game.scene().findBehaviours(Slime.class).stream()
            .anyMatch(
                slime -> slime.transform().position().distance(place.x + 1.2, place.y, 0) < 0.7);
  }

  @Test
  void runningRightAndJumpingInTimeReachesTheGoal() {
    try (Game game = Game.headless(Path.of("hopper"))) {
      Hopper hopper = game.scene().requireBehaviour(Hopper.class);
      UINode ending = game.world().find("Ending").require(UINode.class);
      game.input().press(Key.D);

      for (int frame = 0; frame < 3000 && !ending.isEnabled(); frame++) {
        if (hopper.require(CharacterController.class).isGrounded() && mustJump(game, hopper)) {
          game.input().release("jump");
          game.input().press("jump");
        }
        game.step(1);
      }

      assertThat(ending.isEnabled())
          .as("the ending, with the player at %s", hopper.transform().position())
          .isTrue();
      assertThat(hopper.coins).isPositive();
      assertThat(hopper.transform().position().z).isZero();
    }
  }

  @Test
  void aFallLeadsBackToTheStart() {
    try (Game game = Game.headless(Path.of("hopper"))) {
      Hopper hopper = game.scene().requireBehaviour(Hopper.class);
      game.input().press(Key.D);
      game.step(120);
      game.input().release(Key.D);

      game.step(120);

      assertThat(hopper.transform().position().x).isCloseTo(3, within(0.1));
    }
  }
}
