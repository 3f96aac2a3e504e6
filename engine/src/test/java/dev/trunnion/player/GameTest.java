package dev.trunnion.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.trunnion.Graphics;
import dev.trunnion.input.Input;
import dev.trunnion.input.Key;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.scene.Behaviour;
import dev.trunnion.scene.ScriptException;
import dev.trunnion.schema.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameTest {
  static final class Jumper extends Behaviour {
    public double speed = 1;

    @Override
    protected void fixedTick(double seconds) {
      if (api(Input.class).isHeld(Key.SPACE)) {
        transform().translate(scene().random().nextDouble() * seconds, speed * seconds, 0);
      }
      if (api(Input.class).wasPressed(Key.X)) {
        throw new IllegalStateException("tripped");
      }
    }
  }

  @TempDir Path project;

  @BeforeEach
  void createProject() throws IOException {
    Files.writeString(project.resolve("trunnion.json"), "{\"startScene\": \"main.scene.json\"}");
    Files.writeString(
        project.resolve("main.scene.json"),
        """
        {"objects": [{"id": "p", "name": "Player", "components": {"MeshRenderer": {"color": [1, 0, 0], "unlit": true},
          "Script": {"behaviours": [{"class": "%s", "params": {"speed": 4}}]}}}]}
        """
            .formatted(Jumper.class.getName()));
  }

  private static Vector3d jump(Game game) {
    game.input().press(Key.SPACE);
    game.step(30);
    return game.world().find("Player").transform().worldPosition();
  }

  @Test
  void aTestPlaysAProjectWithItsOwnClassesAndTheSeedDecidesTheRun() {
    try (Game one = Game.headless(project);
        Game same = Game.headless(project.resolve("main.scene.json"));
        Game other = Game.builder(project).seed(1).headless()) {
      Vector3d landing = jump(one);

      assertThat(landing.y).isCloseTo(2, within(1e-9));
      assertThat(jump(same)).isEqualTo(landing);
      assertThat(jump(other)).isNotEqualTo(landing);
    }
  }

  @Test
  void aScriptThatThrowsFailsTheTest() {
    try (Game game = Game.headless(project)) {
      game.input().press(Key.X);

      assertThatThrownBy(() -> game.step(5))
          .isInstanceOf(ScriptException.class)
          .hasMessageContaining("Player")
          .hasMessageEndingWith("tripped");
    }
  }

  @Test
  void twoGamesDrawSideBySideAndOneWithNoCameraIsFramedWithoutChangingItsWorld() {
    Graphics.openOrSkip().close();
    try (Game red = Game.headless(project);
        Game blue = Game.headless(project)) {
      blue.world().find("Player").getComponent(MeshRenderer.class).setColor(0, 0, 1);
      for (int size : new int[] {32, 48}) {
        assertThat(red.screenshot(size, size).colorAt(size / 2, size / 2))
            .isEqualTo(new Color(1, 0, 0));
        assertThat(blue.screenshot(size, size).colorAt(size / 2, size / 2))
            .isEqualTo(new Color(0, 0, 1));
      }
      assertThat(red.world().objectCount()).isOne();
    }
  }

  @Test
  void faultySettingsAreReportedWithTheirLine() throws IOException {
    Files.writeString(project.resolve("trunnion.json"), "{\n\"window\": {\"width\": 0}}");

    assertThatThrownBy(() -> Game.headless(project))
        .hasMessageStartingWith("trunnion.json:2:11: window is")
        .hasMessageContaining("from 1 to 16,384");
  }
}
