package gallery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.trunnion.player.Game;
import dev.trunnion.render.Picture;
import dev.trunnion.schema.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GalleryTest {
  private static final int WIDTH = 240;
  private static final int HEIGHT = 135;

  /** Drivers differ a little at edges, so a few pixels may be well off, but not the whole. */
  @ParameterizedTest
  @ValueSource(strings = {"day", "dusk", "interior", "sprites"})
  void aSceneLooksLikeItsReferencePicture(String scene) throws IOException {
    Picture expected = Picture.read(Path.of("materials/src/test/pictures", scene + ".png"));
    Picture actual = draw(scene);

    double[] errors =
        IntStream.range(0, WIDTH * HEIGHT)
            .mapToDouble(
                i ->
                    distance(
                        actual.colorAt(i % WIDTH, i / WIDTH),
                        expected.colorAt(i % WIDTH, i / WIDTH)))
            .sorted()
            .toArray();
    assertThat(errors[errors.length * 9 / 10]).isLessThan(3 / 255.0);
    assertThat(errors[errors.length * 99 / 100]).isLessThan(24 / 255.0);
  }

  private static Picture draw(String scene) {
    try (Game game = Game.headless(Path.of("materials/scenes", scene + ".scene.json"))) {
      game.step(1);
      return game.screenshot(WIDTH, HEIGHT);
    } catch (IllegalStateException e) {
      if (!e.getMessage().startsWith("OpenGL 4.1 is not available")) {
        throw e;
      }
      return abort(e.getMessage());
    }
  }

  private static double distance(Color a, Color b) {
    return Math.max(
        Math.abs(a.red() - b.red()),
        Math.max(Math.abs(a.green() - b.green()), Math.abs(a.blue() - b.blue())));
  }
}
