package dev.trunnion.player.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.audio.Audio;
import dev.trunnion.display.Display;
import dev.trunnion.display.Quality;
import dev.trunnion.display.VideoMode;
import dev.trunnion.display.WindowMode;
import dev.trunnion.platform.internal.Size;
import dev.trunnion.player.Game;
import dev.trunnion.player.internal.RememberedSettings.WindowStart;
import dev.trunnion.preferences.Preferences;
import dev.trunnion.preferences.internal.PreferencesFile;
import dev.trunnion.scene.Scene;
import dev.trunnion.translation.Translations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RememberedSettingsTest {
  private static final VideoMode VIDEO = new VideoMode(640, 480, 60);
  private static final WindowStart PROJECTS =
      new WindowStart(Size.DEFAULT, WindowMode.WINDOWED, null);

  @TempDir Path project;
  @TempDir Path saves;

  @BeforeEach
  void createProject() throws IOException {
    remember("'display', 'volumes', 'language'");
    write(project.resolve("a.scene.json"), "{'objects': []}");
    write(project.resolve("a.strings.csv"), "key,en,de\nhi,Hi,Hallo");
  }

  private void remember(String groups) throws IOException {
    write(
        project.resolve("trunnion.json"),
        "{'startScene': 'a.scene.json', 'stringTables': ['a.strings.csv'], 'remember': [%s]}"
            .formatted(groups));
  }

  private static void write(Path path, String text) throws IOException {
    Files.writeString(path, text.replace('\'', '"'));
  }

  private Game start() {
    return Game.builder(project).saveFolder(saves).headless();
  }

  private WindowStart windowStart() {
    return new GameLauncher(project, null, false, null).windowStart(saves);
  }

  private void changeAll() {
    try (Game game = start()) {
      Display display = game.scene().api(Display.class);
      display.setMode(WindowMode.FULLSCREEN).setFullscreenVideoMode(VIDEO);
      display.setWindowSize(800, 600).setVsync(false).setQuality(Quality.LOW);
      game.scene().api(Translations.class).setLanguage("de");
      game.scene().api(Audio.class).bus("music").setVolume(0.25);
    }
  }

  @Test
  void changesHoldFromTheNextWindowsOpening() {
    changeAll();
    assertThat(windowStart())
        .isEqualTo(new WindowStart(new Size(800, 600), WindowMode.FULLSCREEN, VIDEO));
    try (Game game = start()) {
      Display display = game.scene().api(Display.class);
      assertThat(display.mode()).isEqualTo(WindowMode.FULLSCREEN);
      assertThat(display.fullscreenVideoMode()).isEqualTo(VIDEO);
      assertThat(display.windowHeight()).isEqualTo(600);
      assertThat(display.isVsync()).isFalse();
      assertThat(display.quality()).isEqualTo(Quality.LOW);
      assertThat(game.scene().api(Translations.class).text("hi")).isEqualTo("Hallo");
      assertThat(game.scene().api(Audio.class).bus("music").volume()).isEqualTo(0.25);
      display.setFullscreenVideoMode(null);
    }
    assertThat(windowStart().videoMode()).isNull();
  }

  @Test
  void nothingIsKeptUnlessTheProjectAsks() throws IOException {
    remember("");
    changeAll();
    assertThat(saves).isEmptyDirectory();
  }

  @Test
  void theSystemsLanguageIsFollowedAndNotStored() throws IOException {
    GameLauncher launcher = new GameLauncher(project, null, false, null);
    launcher.setSystemLanguage("de-AT");
    GameLauncher.Options options = new GameLauncher.Options(0, new Size(64, 64), saves, null);
    try (GameSession session =
        launcher.start(Scene.builder(), options, getClass().getClassLoader(), List.of())) {
      session.step(0.1);
      assertThat(session.scene.api(Translations.class).language()).isEqualTo("de");
    }
    assertThat(saves).isEmptyDirectory();
  }

  @Test
  void aDamagedFileIsLeftForTheGameToFind() throws IOException {
    write(saves.resolve(PreferencesFile.NAME), "{'values': {'display.mode': 'borderl");
    assertThat(windowStart()).isEqualTo(PROJECTS);
    try (Game game = start()) {
      assertThat(game.scene().api(Preferences.class).wasDamaged()).isTrue();
    }
  }

  @Test
  void valuesThatDoNotFitGiveTheProjects() throws IOException {
    write(
        saves.resolve(PreferencesFile.NAME),
        """
        {'values': {'display.mode': 3, 'display.size': {'width': 0}, 'display.videoMode': [],
          'language': '?', 'volume.music': 7}}""");
    assertThat(windowStart()).isEqualTo(PROJECTS);
    try (Game game = start()) {
      assertThat(game.scene().api(Display.class).windowWidth()).isEqualTo(Size.DEFAULT.width());
      assertThat(game.scene().api(Translations.class).language()).isEqualTo("en");
      assertThat(game.scene().api(Audio.class).bus("music").volume()).isEqualTo(1);
    }
  }
}
