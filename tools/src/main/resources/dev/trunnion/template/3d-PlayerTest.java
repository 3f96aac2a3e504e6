package game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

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
  void thePlayerJumpsAndLands() {
    try (Game game = Game.headless(SCENE)) {
      double ground = playerIn(game).y;

      game.input().press("jump");
      game.step(20);
      assertTrue(playerIn(game).y > ground + 1);

      game.step(60);
      assertEquals(ground, playerIn(game).y, 1e-9);
    }
  }

  @Test
  void thePlayerWalksRight() {
    try (Game game = Game.headless(SCENE)) {
      game.input().press(Key.D);
      game.step(60);

      assertEquals(4, playerIn(game).x, 1e-9);
    }
  }
}
