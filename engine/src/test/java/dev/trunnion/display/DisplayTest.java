package dev.trunnion.display;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Problem;
import dev.trunnion.display.internal.DisplayEvent;
import dev.trunnion.display.internal.Monitor;
import dev.trunnion.input.Gamepad;
import dev.trunnion.input.GamepadAxis;
import dev.trunnion.input.GamepadButton;
import dev.trunnion.input.Input;
import dev.trunnion.input.internal.InputQueue;
import dev.trunnion.model.Texture;
import dev.trunnion.player.Game;
import dev.trunnion.player.internal.GameLauncher;
import dev.trunnion.player.internal.GameSession;
import dev.trunnion.render.Viewport;
import dev.trunnion.scene.Behaviour;
import dev.trunnion.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DisplayTest {
  /** Notes all that it can read of the window, the gamepads and the wheel, in a saved field. */
  public static final class Witness extends Behaviour {
    public final List<String> seen = new ArrayList<>();

    @Override
    protected void beginPlay() {
      Display display = api(Display.class);
      seen.add("modes " + display.videoModes());
      subscribe(display.focusChanged(), focused -> seen.add("focus " + focused));
      subscribe(display.modeChanged(), mode -> seen.add("mode " + mode));
    }

    @Override
    protected void tick(double seconds) {
      Display display = api(Display.class);
      Input input = api(Input.class);
      seen.add("window " + display.windowWidth() + " on " + display.desktopVideoMode().width());
      seen.add("in a browser " + display.isInBrowser());
      seen.add("scroll " + input.horizontalScrollDelta() + " " + input.scrollDelta());
      for (Gamepad pad : input.gamepads()) {
        seen.add(
            pad.name() + " " + pad.isHeld(GamepadButton.EAST) + " " + pad.axis(GamepadAxis.LEFT_Y));
      }
    }
  }

  @TempDir Path project;

  @BeforeEach
  void createProject() throws IOException {
    setWindow("{}");
    Files.writeString(
        project.resolve("a.scene.json"),
        "{'objects': [{'id': 'a', 'components': {'Script': {'behaviours': [{'class': '%s'}]}}}]}"
            .formatted(Witness.class.getName())
            .replace('\'', '"'));
  }

  private void setWindow(String window) throws IOException {
    Files.writeString(
        project.resolve("trunnion.json"),
        ("{'name': 'Yard', 'startScene': 'a.scene.json',\n'window': " + window + "}")
            .replace('\'', '"'));
  }

  private static Display displayOf(Game game) {
    return game.scene().api(Display.class);
  }

  private static List<String> seenIn(Scene scene) {
    return List.copyOf(scene.requireBehaviour(Witness.class).seen);
  }

  @Test
  void itStartsWithTheProjectsSettings() throws IOException {
    setWindow("{'mode': 'borderless', 'height': 400}");
    try (Game game = Game.headless(project)) {
      Display display = displayOf(game);
      assertThat(display.mode()).isEqualTo(WindowMode.BORDERLESS);
      assertThat(List.of(display.windowWidth(), display.windowHeight())).containsExactly(1280, 400);
      assertThat(display.title()).isEqualTo("Yard");
      assertThat(display.videoModes()).containsExactly(display.fullscreenVideoMode());
    }
  }

  @Test
  void aFaultyWindowSettingIsReportedWithItsLine() throws IOException {
    setWindow("{'mode': 'full'}");
    assertThatThrownBy(() -> Game.headless(project))
        .hasMessageContainingAll("trunnion.json:2:", "windowed, borderless or fullscreen");
    for (String faulty : List.of("{'mode': null}", "{'width': 0}", "null")) {
      setWindow(faulty);
      assertThatThrownBy(() -> Game.headless(project)).hasMessageContaining("trunnion.json:2:");
    }
  }

  @Test
  void headlessItKeepsItsSettingsAndChangesNothingElse() {
    try (Game game = Game.headless(project)) {
      VideoMode small = new VideoMode(640, 480, 0);
      Display display = displayOf(game).setMode(WindowMode.FULLSCREEN).setWindowSize(320, 200);
      display.setFullscreenVideoMode(small).setVsync(false).setFrameCap(10).setTitle("Paused");
      game.step(60);

      assertThat(display.mode()).isEqualTo(WindowMode.FULLSCREEN);
      assertThat(display.fullscreenVideoMode()).isEqualTo(small);
      assertThat(display.windowWidth()).isEqualTo(320);
      assertThat(game.scene().api(Viewport.class).width()).isEqualTo(1280);
      assertThat(seenIn(game.scene())).noneMatch(line -> line.startsWith("mode "));
    }
  }

  @Test
  void aChangeOfFocusIsAnnouncedOnceAlsoInAPause() {
    try (Game game = Game.headless(project)) {
      game.scene().clock().setPaused(true);
      displayOf(game).simulateFocus(true);
      displayOf(game).simulateFocus(false);
      assertThat(displayOf(game).hasFocus()).isTrue();
      game.step(2);

      assertThat(displayOf(game).hasFocus()).isFalse();
      assertThat(seenIn(game.scene()))
          .filteredOn(line -> line.startsWith("focus"))
          .containsExactly("focus false");
    }
  }

  @Test
  void misuseIsRefusedAndAMissingCursorIsAWarning() {
    try (Game game = Game.headless(project)) {
      Display display = displayOf(game);
      AssetRef<Texture> dot = game.scene().assets().put("dot", Texture.ofPixels(1, 1, new byte[4]));
      AssetRef<Texture> wide =
          game.scene().assets().put("wide", Texture.ofPixels(257, 1, new byte[4 * 257]));
      List<Problem> warnings = new ArrayList<>();
      game.scene().assets().onWarning(warnings::add);

      assertThatThrownBy(() -> display.setWindowSize(0, 9)).hasMessageContaining("1 to 16384");
      assertThatThrownBy(() -> display.setFrameCap(1)).hasMessageContaining("10 or more");
      assertThatThrownBy(() -> display.setCursor(dot, 0, 1)).hasMessageContaining("hotspotY");
      assertThatThrownBy(() -> display.setCursor(wide, 0, 0)).hasMessageContaining("scale it");
      assertThat(display.cursor()).isNull();
      display.setCursor(Texture.ref("hand.png"), 0, 0);
      assertThat(warnings).singleElement().asString().contains("hand.png");
    }
  }

  @Test
  void whatTheWindowAndTheGamepadsDidReplaysWithoutThemAndIsRecordedAgain() throws IOException {
    Path first = project.resolve("first.replay");
    Path second = project.resolve("second.replay");
    List<String> live = recordOnAMonitor(first);
    assertThat(live.get(0)).containsSubsequence("width=800", "width=2560");
    assertThat(live)
        .containsSubsequence(
            "focus false",
            "mode BORDERLESS",
            "window 700 on 1024",
            "in a browser true",
            "scroll -2.0 3.0",
            "one false -1.0",
            "two true 0.0",
            "scroll 0.0 0.0",
            "two false 0.0");

    for (Game.Builder replay :
        List.of(
            Game.builder(project).replay(first).record(second),
            Game.builder(project).replay(second))) {
      try (Game game = replay.headless()) {
        game.finishReplay();
        assertThat(seenIn(game.scene())).isEqualTo(live);
      }
    }
  }

  private List<String> recordOnAMonitor(Path file) throws IOException {
    GameLauncher launcher = new GameLauncher(project, null, false, null);
    launcher.setMonitor(
        new Monitor(new VideoMode(2560, 1440, 144), List.of(new VideoMode(800, 600, 60))));
    try (GameSession session =
        launcher.start(
            Scene.builder(),
            new GameLauncher.Options(0, null, null, file),
            getClass().getClassLoader(),
            List.of())) {
      InputQueue queue = session.scene.api(InputQueue.class);
      Input input = session.scene.api(Input.class);
      queue.add(new DisplayEvent.FocusChange(false));
      queue.add(new DisplayEvent.ModeChange(WindowMode.BORDERLESS));
      queue.add(new DisplayEvent.Resize(700, 500));
      queue.add(
          new DisplayEvent.MonitorChange(
              new Monitor(new VideoMode(1024, 768, 0), List.of(), true)));
      input.scrollHorizontally(-2);
      input.scroll(3);
      input.gamepad(0).connect("one");
      input.gamepad(0).moveAxis(GamepadAxis.LEFT_Y, -1);
      input.gamepad(5).connect("two");
      input.gamepad(5).press(GamepadButton.EAST);
      session.step(0.01);
      input.gamepad(0).disconnect();
      input.gamepad(5).release(GamepadButton.EAST);
      session.step(0.01);
      return seenIn(session.scene);
    }
  }
}
