package dev.trunnion.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trunnion.player.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ActionsTest {
  private static final String INPUT =
      """
      {"actions": {"jump": ["space", "gamepad.south", "Mouse.Left"]},
       "axes": {"move": {"negative": ["a"], "positive": ["d", "right"], "gamepad": "leftX"}}}""";

  @TempDir Path project;

  private Game start(String input) throws IOException {
    Files.writeString(
        project.resolve("trunnion.json"),
        "{\"startScene\": \"a.scene.json\",\n\"input\": " + input + "}");
    Files.writeString(project.resolve("a.scene.json"), "{\"objects\": []}");
    return Game.headless(project);
  }

  private static String jump(Game game) {
    game.step(1);
    Input input = game.input();
    return (input.wasPressed("jump") ? "pressed " : "")
        + (input.isHeld("jump") ? "held" : "")
        + (input.wasReleased("jump") ? "released" : "");
  }

  @Test
  void anActionIsPressedByItsFirstButtonAndReleasedByItsLast() throws IOException {
    try (Game game = start(INPUT)) {
      game.input().press("jump");
      assertThat(jump(game)).isEqualTo("pressed held");
      game.input().press(MouseButton.LEFT);
      game.input().release(Key.SPACE);
      assertThat(jump(game)).isEqualTo("held");
      game.input().release("jump");
      assertThat(jump(game)).isEqualTo("released");
      assertThat(jump(game)).isEmpty();
    }
  }

  @Test
  void anAxisAddsUpItsControlsOutsideTheDeadZone() throws IOException {
    try (Game game = start(INPUT)) {
      Input input = game.input();
      List<Double> seen = new ArrayList<>();
      List<Runnable> moves =
          List.of(
              () -> input.moveAxis(GamepadAxis.LEFT_X, 0.1),
              () -> input.moveAxis(GamepadAxis.LEFT_X, 0.575),
              () -> input.press(Key.RIGHT),
              () -> input.press(Key.A),
              () -> input.release(Key.RIGHT));
      for (Runnable move : moves) {
        move.run();
        game.step(1);
        seen.add(Math.rint(input.axis("move") * 1e9) / 1e9);
      }

      assertThat(seen).containsExactly(0.0, 0.5, 1.0, 0.5, -0.5);
    }
  }

  @Test
  void aGameRebindsAnActionAsItRuns() throws IOException {
    try (Game game = start(INPUT)) {
      game.input().map().actions.put("jump", List.of(Key.J));
      game.input().press(Key.J);

      assertThat(jump(game)).isEqualTo("pressed held");
    }
  }

  @Test
  void aWrongNameSaysWhatThereIs() throws IOException {
    try (Game game = start(INPUT)) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> game.input().wasPressed("jmup"))
          .withMessageContaining("\"jmup\" among [jump]");
    }
    assertThatThrownBy(() -> start(INPUT.replace("space", "spcae")))
        .hasMessageStartingWith(
            "trunnion.json:2:32: input.actions.jump[0] is \"spcae\"; expected a key such as");
  }
}
