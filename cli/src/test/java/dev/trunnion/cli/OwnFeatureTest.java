package dev.trunnion.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.asset.AssetLoader;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.internal.FileLoader;
import dev.trunnion.compile.ScriptCompiler;
import dev.trunnion.editor.context.EditorSession;
import dev.trunnion.editor.project.AssetKind;
import dev.trunnion.editor.project.Log;
import dev.trunnion.player.Game;
import dev.trunnion.player.internal.Project;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.world.SceneSettings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game's own plugin, with a kind of file and scene settings, is as good as a built-in one. */
class OwnFeatureTest extends CommandTest {
  /** A map's file has a title, and then the path of another map on each line. */
  private static final String MAPS =
      """
      package game;
      import dev.trunnion.asset.*;
      import dev.trunnion.scene.*;
      import java.util.*;
      import java.util.function.*;
      public class Maps implements Plugin {
        public record Area(String title) {}
        public static class Weather extends dev.trunnion.world.SceneSettings { public double gravity = 1; }
        public static class Level extends Behaviour { public AssetRef<Area> area; }
        public static class Loader implements AssetLoader {
          public boolean accepts(String path) { return path.endsWith('.map'); }
          public Object load(String path, Assets assets) { return new Area(new String(assets.read(path)).lines().findFirst().orElseThrow()); }
          %s
        }
        %s
      }""";

  private static final String STATED =
      """
      public List<String> endings() { return List.of('.map'); }
      public Class<?> type() { return Area.class; }
      public List<String> references(String path, byte[] contents) { return new String(contents).lines().skip(1).toList(); }
      """;

  private static final String REWRITES =
      """
      public byte[] rewriteReferences(String path, byte[] contents, UnaryOperator<String> newPathOf) {
        return String.join('\\n', new String(contents).lines().map(newPathOf).toList()).getBytes();
      }""";

  private static final String DECLARED =
      """
      public List<AssetLoader> assetLoaders() { return List.of(new Loader()); }
      public List<Class<?>> savedTypes() { return List.of(Weather.class); }
      public void install(Scene scene) {}""";

  @TempDir Path folder;

  private Path project;
  private Path scene;

  private void create(String loader, String plugin, String settings) throws IOException {
    project = folder.resolve("game");
    write(project.resolve("trunnion.json"), "{'plugins': ['game.Maps']}");
    write(project.resolve("src/main/java/game/Maps.java"), MAPS.formatted(loader, plugin));
    write(project.resolve("maps/town.map"), "Town\nmaps/cave.map");
    write(project.resolve("maps/cave.map"), "Cave");
    scene =
        write(
            project.resolve("scenes/main.scene.json"),
            "{'settings': {%s}, 'objects': [{'id': 'a', 'components': {'Script': {'behaviours': [{'class': 'game.Maps$Level', 'params': {'area': 'maps/town.map'}}]}}}]}"
                .formatted(settings));
  }

  @Test
  void aLoaderWithOnlyAcceptsAndLoadIsEnough() throws IOException {
    create("", DECLARED, "");
    assertThat(succeed("check", project)).startsWith("No faults in 4 files.");
    succeed("mv", project.resolve("maps/town.map"), project.resolve("town.map"));
    assertThat(scene).content().contains("\"town.map\"");
    succeed("check", project);
  }

  @Test
  void aLoaderThatThrowsIsAFaultOfItsFile() throws IOException {
    create("", DECLARED, "");
    write(project.resolve("maps/town.map"), "");
    assertThat(run("check", project)).isOne();
    assertThat(printed)
        .contains("maps/town.map: its loader threw java.util.NoSuchElementException", "in 4 files");
  }

  @Test
  void aLoaderForAllJsonLeavesTheStartSceneAScene() throws IOException {
    create("", DECLARED, "");
    Project located = Project.locateAndWarn(project, warning -> {});
    located
        .assets()
        .addLoader(
            new FileLoader(String.class, ".json") {
              @Override
              public Object load(String path, Assets assets) {
                return path;
              }
            });
    assertThat(located.startsWithModel()).isFalse();
  }

  @Test
  void aLibrarysServiceAheadOnTheClassPathIsAskedBeforeTheBuiltInLoaders()
      throws IOException, InterruptedException {
    write(
        folder.resolve("lib/META-INF/services/" + AssetLoader.class.getName()),
        Greedy.class.getName());
    ProcessBuilder check =
        process(List.of(), "check", write(folder.resolve("a.wav"), "not a sound"));
    int classPath = check.command().indexOf("-cp") + 1;
    check
        .command()
        .set(
            classPath, folder.resolve("lib") + File.pathSeparator + check.command().get(classPath));
    assertThat(await(check)).as("%s", printed).isZero();
  }

  public static final class Greedy extends FileLoader {
    public Greedy() {
      super(String.class, ".wav");
    }

    @Override
    public Object load(String path, Assets assets) {
      return path;
    }
  }

  @Test
  @Tag("slow")
  void aLoaderThatIsAddedOnInstallPassesCheckAndExport() throws IOException {
    create("", "public void install(Scene scene) { scene.assets().addLoader(new Loader()); }", "");
    succeed("check", project);
    succeed("export", project, "--out", folder.resolve("out"));
    assertThat(folder.resolve("out/game/maps/town.map")).exists();
  }

  @Test
  void aLoadersReferencesAreCheckedAndFollowMoves() throws IOException {
    create(STATED + REWRITES, DECLARED, "");
    assertThat(succeed("mv", project.resolve("maps/cave.map"), project.resolve("pit.map")))
        .contains("maps/town.map: maps/cave.map -> pit.map");
    assertThat(project.resolve("maps/town.map")).hasContent("Town\npit.map");

    Files.delete(project.resolve("pit.map"));
    assertThat(run("check", project)).isOne();
    assertThat(printed).contains("maps/town.map: this names pit.map, but there is no such file");
  }

  @Test
  void referencesThatALoaderCannotRewriteAreListedAndItsEndingsAreOffered() throws IOException {
    create(STATED, DECLARED, "");
    assertThat(succeed("mv", project.resolve("maps/cave.map"), project.resolve("pit.map")))
        .contains("warning: maps/town.map", "change it to pit.map");
    write(scene, Files.readString(scene).replace("town.map", "town.xyz"));
    assertThat(run("check", scene)).isOne();
    assertThat(printed).contains("a format that works: .map\n");
  }

  @Test
  void aGamesSettingsAreCheckedSavedAndRestoredBesideTheEnginesOfTheSameName() throws Exception {
    create(
        "", DECLARED, "'gravity': [0, -3, 0], 'game.Maps$Weather': {'gravity': 7, 'later': true}");
    assertThat(run("check", project)).isOne();
    assertThat(printed).contains("main.scene.json:1:", "\"later\"", "1 fault");
    succeed("fmt", scene);
    assertThat(scene)
        .content()
        .contains("\"gravity\": 7", "\"gravity\": [0, -3, 0]", "\"later\": true");

    ClassLoader classes = new ScriptCompiler(project).load(warnings -> {});
    Class<? extends SceneSettings> weather =
        classes.loadClass("game.Maps$Weather").asSubclass(SceneSettings.class);
    try (Game game = Game.builder(project).classLoader(classes).headless()) {
      long hash = game.worldHash();
      Prefab saved = game.scene().snapshot();
      weather.getField("gravity").set(game.world().settings(weather), 9);
      assertThat(game.worldHash()).isNotEqualTo(hash);
      game.scene().restore(saved);
      game.step(1);
      assertThat(game.world().settings(weather)).hasFieldOrPropertyWithValue("gravity", 7.0);
    }
  }

  @Test
  void theEditorOffersAndPlacesWhatAGamesLoaderGives() throws IOException {
    create(
        STATED,
        DECLARED.replace(
            "new Loader()",
            """
      new Loader(), new AssetLoader() {
        public boolean accepts(String path) { return path.endsWith('.room'); }
        public Class<?> type() { return dev.trunnion.prefab.Prefab.class; }
        public Object load(String path, Assets assets) { return dev.trunnion.format.SceneFile.parse(path, assets.read(path)); }
      }"""),
        "");
    write(project.resolve("hall.room"), "{'objects': [{'id': 'r', 'name': 'Hall'}]}");
    write(project.resolve("notes.txt"), "");
    write(scene, "{'objects': [{'id': 'a', 'prefab': 'hall.room'}]}");
    assertThat(succeed("inspect", project.resolve("hall.room"))).contains("Hall");
    succeed("play", project.resolve("hall.room"), "--headless", "--frames", 1);
    assertThat(run("mv", project.resolve("maps/cave.map"), project.resolve("cave.png"))).isOne();
    try (EditorSession session = new EditorSession(project, new Log())) {
      Assets assets = session.project.assets();
      Class<?> area = assets.loaders().typeOf("a.map");
      assertThat(session.project.types().candidates(area, session.project.index()))
          .contains("maps/cave.map", "maps/town.map")
          .doesNotContain("hall.room");
      assertThat(AssetKind.of("hall.room", assets).isPlaceable()).isTrue();
      assertThat(session.project.scene().editContext.world().find("Hall")).isNotNull();
    }
  }
}
