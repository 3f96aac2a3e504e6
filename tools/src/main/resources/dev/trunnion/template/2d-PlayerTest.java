package game;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trunnion.input.Key;
import dev.trunnion.player.Game;
import java.nio.file.Path;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class PlayerTest {
  private static final Path SCENE =
      Path.of(System.getProperty("basedir", "."), "scenes/main.scene.json");

  private static Vector3d playerIn(Game game) {
    return game.world().find("Player").transform().worldPosition();
  }

  @Test
  void thePlayerJumpsOntoThePlankAndDropsThroughIt() {
    try (Game game = Game.headless(SCENE)) {
      game.step(5);
      game.input().press("jump");
      game.step(60);
      assertEquals(2, playerIn(game).y, 0.01);

      game.input().press(Key.S);
      game.step(60);
      assertEquals(0, playerIn(game).y, 0.01);
    }
  }

  @Test
  void thePlayerWalksUpTheSlopeAndStopsAtTheWall() {
    try (Game game = Game.headless(SCENE)) {
      game.input().press(Key.D);
      game.step(180);

      assertEquals(9.7, playerIn(game).x, 0.01);
      assertEquals(2, playerIn(game).y, 0.01);
    }
  }
}
