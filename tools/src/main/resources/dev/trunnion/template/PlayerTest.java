package game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trunnion.input.Key;
import dev.trunnion.player.Game;
import java.nio.file.Path;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class PlayerTest {
  private static final Path PROJECT = Path.of(System.getProperty("basedir", "."));

  private static Vector3d playerIn(Game game) {
    return game.world().find("Player").transform().worldPosition();
  }

  @Test
  void thePlayerJumpsAndLands() {
    try (Game game = Game.headless(PROJECT)) {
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
    try (Game game = Game.headless(PROJECT)) {
      game.input().press(Key.D);
      game.step(60);

      assertEquals(4, playerIn(game).x, 1e-9);
    }
  }
}
