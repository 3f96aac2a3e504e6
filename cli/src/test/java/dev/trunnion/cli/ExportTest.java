package dev.trunnion.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.compile.ScriptCompiler;
import dev.trunnion.input.Key;
import dev.trunnion.player.Game;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(
    value = OS.WINDOWS,
    disabledReason = "it starts the Unix launcher, and makes symbolic links")
class ExportTest extends CommandTest {
  private static final Path COURTYARD = Path.of("../examples/courtyard");

  @TempDir Path folder;

  private Path newProject() {
    assertThat(run("new", folder.resolve("game"))).isZero();
    return folder.resolve("game");
  }

  /** Starts the game from its title, draws the sword and flails about. */
  private long recordAFight(Path recording) throws IOException {
    try (Game game =
        Game.builder(COURTYARD)
            .classLoader(new ScriptCompiler(COURTYARD).load(report -> {}))
            .record(recording)
            .headless()) {
      for (Key key :
          List.of(
              Key.F1, Key.ENTER, Key.W, Key.W, Key.W, Key.F1, Key.K, Key.F1, Key.J, Key.J, Key.J,
              Key.SPACE, Key.J, Key.J)) {
        game.input().press(key);
        game.step(30);
        game.input().release(key);
        game.step(10);
      }
      assertThat(game.world().find("Hero/Sword Hand/Sword")).isNotNull();
      return game.worldHash();
    }
  }

  @Test
  void theSampleRunsOnItsOwnAndReplaysToTheProjectsHash() throws IOException, InterruptedException {
    Path out = folder.resolve("with space/Courtyard");
    Path recording = folder.resolve("fight.replay");
    long hash = recordAFight(recording);
    Files.writeString(Files.createDirectories(out.resolve("game")).resolve("mine.txt"), "mine");
    Files.writeString(out.resolve("stale.txt"), "of an earlier export");
    Files.writeString(out.resolve(".exported"), "stale.txt\n../fight.replay");

    assertThat(run("export", COURTYARD, "--out", out)).as("%s", printed).isZero();

    assertThat(printed).contains("[4/5] Linking");
    assertThat(out.resolve("game/mine.txt")).hasContent("mine");
    assertThat(out.resolve("stale.txt")).doesNotExist();
    assertThat(out.resolve("game/prefabs/tower.prefab.json"))
        .content()
        .contains("\"color\"")
        .doesNotContain("metallic", "rotation");
    try (ZipFile zip = new ZipFile(out + ".zip")) {
      assertThat(zip.stream().map(ZipEntry::getName))
          .contains("Courtyard/THIRD-PARTY-NOTICES.txt", "Courtyard/bin/game")
          .noneMatch(
              name ->
                  name.matches(".*(mine.txt|imgui|editor|tools|jdk.compiler|javac|\\.java$).*"));
    }
    assertThat(Files.size(Path.of(out + ".zip"))).isLessThan(80_000_000);
    ProcessBuilder game =
        new ProcessBuilder(
            out.resolve("bin/game").toString(),
            "--headless",
            "--replay",
            recording.toString(),
            "--audio",
            folder.resolve("a.wav").toString());
    game.environment().remove("JAVA_HOME");
    Process process = game.redirectErrorStream(true).start();
    assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .isEqualTo("Replayed 560 frames. The world's hash is %016x.%n".formatted(hash));
    assertThat(process.waitFor()).isZero();
  }

  @Test
  void aProjectThatFailsItsCheckIsNotExported() throws IOException {
    Path project = newProject();
    Files.writeString(
        project.resolve("scenes/other.scene.json"),
        "{\"objects\": [{\"id\": \"a\", \"components\": {\"Ligth\": {}}}]}");

    assertThat(run("export", project, "--out", folder.resolve("out"))).isOne();

    assertThat(printed).contains("other.scene.json:1:", "Nothing was exported");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void scriptsThatDoNotCompileAreNotExported() throws IOException {
    Path project = newProject();
    Files.writeString(project.resolve("src/main/java/game/Broken.java"), "class Broken {");

    assertThat(run("export", project, "--out", folder.resolve("out"))).isOne();

    assertThat(printed).contains("Broken.java:1", "Nothing was exported");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void anAssetThatOnlyAScriptsDefaultNamesMustExist() throws IOException {
    Path project = newProject();
    Path script = project.resolve("src/main/java/game/Player.java");
    Files.writeString(
        script,
        Files.readString(script)
            .replace(
                "extends Behaviour {",
                "extends Behaviour { public dev.trunnion.asset.AssetRef<dev.trunnion.prefab.Prefab> coin = dev.trunnion.prefab.Prefab.ref(\"coin.prefab.json\");"));

    assertThat(run("export", project, "--out", folder.resolve("out"))).isOne();

    assertThat(printed)
        .contains("scenes/main.scene.json", "Player: by a default in its script: coin.prefab.json");
  }

  @Test
  void noFileOfTheUsersIsReplaced() throws IOException {
    Path project = newProject();
    Files.writeString(folder.resolve("a.zip"), "mine");
    Files.writeString(Files.createDirectories(folder.resolve("b/bin")).resolve("game"), "mine");

    for (Path out :
        List.of(
            folder.resolve("a"),
            folder.resolve("b"),
            folder,
            project,
            project.resolve("scenes"),
            project.resolve("build"),
            project.resolve("build/editor"),
            folder.resolve("a.zip"))) {
      assertThat(run("export", project, "--out", out)).as("to %s", out).isOne();
    }

    assertThat(folder.resolve("a.zip")).hasContent("mine");
    assertThat(folder.resolve("b").toFile().list()).containsExactly("bin");
    assertThat(folder.resolve("b/bin/game")).hasContent("mine");
  }

  @Test
  void nothingIsWrittenThroughALink() throws IOException {
    Path project = newProject();
    String scene = Files.readString(project.resolve("scenes/main.scene.json"));
    Path out = Files.createDirectories(folder.resolve("out"));
    Files.writeString(out.resolve(".exported"), "game/scenes/main.scene.json\ngame/trunnion.json");
    Files.createSymbolicLink(out.resolve("game"), project);
    Files.createSymbolicLink(folder.resolve("alias"), project);

    assertThat(run("export", project, "--out", out)).isOne();
    assertThat(printed).contains(out.resolve("game") + " is in the way");
    assertThat(run("export", project, "--out", folder.resolve("alias/scenes/new"))).isOne();

    assertThat(project.resolve("scenes/main.scene.json")).hasContent(scene);
  }
}
