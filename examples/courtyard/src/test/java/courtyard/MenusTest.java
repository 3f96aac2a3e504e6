package courtyard;

import static dev.trunnion.input.GamepadButton.DPAD_DOWN;
import static dev.trunnion.input.GamepadButton.DPAD_LEFT;
import static dev.trunnion.input.GamepadButton.DPAD_RIGHT;
import static dev.trunnion.input.GamepadButton.DPAD_UP;
import static dev.trunnion.input.GamepadButton.EAST;
import static dev.trunnion.input.GamepadButton.RIGHT_BUMPER;
import static dev.trunnion.input.GamepadButton.SOUTH;
import static dev.trunnion.input.GamepadButton.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.audio.Audio;
import dev.trunnion.display.Display;
import dev.trunnion.display.Quality;
import dev.trunnion.display.WindowMode;
import dev.trunnion.input.Key;
import dev.trunnion.player.Game;
import dev.trunnion.player.SaveGames;
import dev.trunnion.preferences.Preferences;
import dev.trunnion.rebinding.Binding.Device;
import dev.trunnion.rebinding.Bindings;
import dev.trunnion.scene.Script;
import dev.trunnion.ui.TextField;
import dev.trunnion.ui.UI;
import dev.trunnion.ui.UINode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import menus.Menu;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("NullAway.Init")
class MenusTest {
  @TempDir Path saves;

  private Game game;
  private Pilot pilot;

  @BeforeEach
  void start() {
    game = Game.builder(Path.of("courtyard")).saveFolder(saves).headless();
    pilot = new Pilot(game);
  }

  @AfterEach
  void quit() {
    game.close();
  }

  private void restart() {
    quit();
    start();
  }

  private <T> T api(Class<T> service) {
    return game.scene().api(service);
  }

  private String textOf(String path) {
    return game.world().find(path).require(UINode.class).text();
  }

  private String focused() {
    return api(UI.class).focused().gameObject().name();
  }

  @Test
  void aGameSavedBetweenTwoWavesGoesOnInTheNextRun() {
    pilot.click("Name");
    game.input().type("Zoë 9");
    pilot.click("Play");
    pilot.walkTo(0, -1.3);
    pilot.winAWave("Garden Fight");
    pilot.press(Key.ESCAPE, Key.DOWN, Key.ENTER, Key.ENTER);
    assertThat(textOf("Caption")).isEqualTo("Zoë 9");

    restart();
    assertThat(game.world().find("Name").require(TextField.class).text()).isEqualTo("Zoë 9");
    pilot.press(Key.ENTER);

    assertThat(game.scene().findBehaviours(Menu.class)).isEmpty();
    assertThat(pilot.hero().sword).isNotNull();
    Encounter fight = Script.find(game.world().find("Garden Fight"), Encounter.class);
    game.step(120);
    assertThat(fight.wave).isEqualTo(2);
  }

  @Test
  void aGamepadAloneTypesANameAndChangesEachKindOfSettingForGood() {
    pilot.press(DPAD_UP, SOUTH, SOUTH, START, DPAD_DOWN, DPAD_DOWN, DPAD_DOWN, SOUTH);
    pilot.press(SOUTH, DPAD_DOWN, SOUTH); // German
    pilot.press(DPAD_DOWN, DPAD_DOWN, SOUTH, DPAD_DOWN, SOUTH); // The next resolution
    pilot.press(DPAD_UP, SOUTH, DPAD_DOWN, SOUTH); // Borderless, which has no resolution to choose
    pilot.press(DPAD_DOWN, SOUTH); // No vsync
    pilot.press(DPAD_DOWN, SOUTH, DPAD_UP, SOUTH); // Medium quality
    pilot.press(DPAD_DOWN, DPAD_DOWN, DPAD_LEFT); // Softer music
    pilot.press(DPAD_DOWN, DPAD_DOWN, DPAD_RIGHT, DPAD_RIGHT, SOUTH, RIGHT_BUMPER, EAST);
    assertThat(focused()).isEqualTo("Settings");
    assertThat(textOf("Controls")).contains("Springen: Leertaste");

    restart();

    assertThat(textOf("Controls")).contains("Springen: Leertaste");
    assertThat(api(Preferences.class).get("playerName", "")).isEqualTo("q");
    assertThat(api(Display.class).windowWidth()).isEqualTo(1920);
    assertThat(api(Display.class).mode()).isEqualTo(WindowMode.BORDERLESS);
    assertThat(api(Display.class).isVsync()).isFalse();
    assertThat(api(Display.class).quality()).isEqualTo(Quality.MEDIUM);
    assertThat(api(Audio.class).bus("music").volume()).isEqualTo(0.95);
    assertThat(api(Bindings.class).get("moveY.positive", Device.GAMEPAD).button())
        .isEqualTo(RIGHT_BUMPER);
  }

  @Test
  void escapeUndoesOneThingAtATimeAndHintsNameTheNewKeys() {
    pilot.press(Key.ENTER, Key.ESCAPE);
    pilot.click("Pause/Panel/Settings");
    pilot.press(Key.ENTER, Key.ESCAPE);
    pilot.click("Settings/Panel/List/Bindings/moveY.positive/Key");
    pilot.press(Key.ESCAPE, Key.ENTER, Key.S, Key.ESCAPE);
    assertThat(game.scene().clock().isPaused()).isTrue();
    assertThat(textOf("Hint")).endsWith("with S, A, W and D.");

    pilot.click("Pause/Panel/Settings");
    pilot.click("Reset");
    pilot.press(Key.ESCAPE, Key.ESCAPE);

    assertThat(game.scene().clock().isPaused()).isFalse();
    assertThat(textOf("Hint")).endsWith("with W, A, S and D.");
  }

  @Test
  void aDamagedSaveIsReportedAndDeletedAtTheSecondPress() throws IOException {
    Files.writeString(saves.resolve("save-1.scene.json"), "{\"version\": 1, \"pl");
    restart();

    pilot.press(Key.ENTER, Key.ENTER);
    assertThat(textOf("Time")).isEqualTo("Damaged");
    assertThat(textOf("Status")).isEqualTo("saves.notLoaded");
    pilot.press(Key.RIGHT, Key.ENTER);
    assertThat(api(SaveGames.class).slots()).hasSize(1);
    pilot.press(Key.ENTER);
    assertThat(api(SaveGames.class).slots()).isEmpty();

    pilot.press(Key.ENTER);
    assertThat(focused()).isEqualTo("Play");
  }
}
