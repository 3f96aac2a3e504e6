package dev.trunnion.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.render.Picture;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sprite sheets in {@code check} and {@code mv}, beside files that only look like them. */
class SpriteSheetFilesTest extends CommandTest {
  private static final String PACKED =
      "{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}}}, 'meta': {'image': 'page.png'}}";

  @TempDir Path project;

  @BeforeEach
  void createProject() throws IOException {
    write(project.resolve("trunnion.json"), "{}");
    write(project.resolve("hero.json"), PACKED);
    new Picture(1, 1, new byte[3]).writePng(project.resolve("page.png"));
    show("hero.json", "a");
  }

  private void show(String sheet, String sprite) throws IOException {
    write(
        project.resolve("scenes/main.scene.json"),
        "{'objects': [{'id': 'a', 'components': {'Transform': {}, 'MeshRenderer': {'mesh': 'quad'}, 'Sprite': {'sheet': '%s', 'spriteName': '%s'}}}]}"
            .formatted(sheet, sprite));
  }

  @Test
  void aSheetAndItsPictureMoveAndUnusedFilesStopNothing() throws IOException {
    write(project.resolve("broken.json"), PACKED.replace("1,", ",,"));
    write(project.resolve("lost.spritesheet.json"), PACKED.replace("page", "lost"));
    write(project.resolve("world.atlas"), "France\nSpain");

    succeed("mv", project.resolve("hero.json"), project.resolve("art/man.json"));
    succeed("mv", project.resolve("page.png"), project.resolve("man.png"));

    assertThat(project.resolve("art/man.json")).content().contains("\"../man.png\"");
    assertThat(succeed("check", project)).contains("No faults");
    show("broken.json", "a");
    assertThat(run("check", project)).isEqualTo(1);
    show("art/man.json", "b");
    assertThat(run("check", project)).isEqualTo(1);
  }

  @Test
  void aLoaderThatAGameAddsInPlayKeepsItsFiles() throws IOException {
    write(project.resolve("trunnion.json"), "{'plugins': ['game.Packs']}");
    write(project.resolve("other.json"), PACKED);
    write(project.resolve("scenes/main.scene.json"), "{'objects': []}");
    write(project.resolve("z.deck.json"), "{'packs': ['hero.json', 'other.json']}");
    write(
        project.resolve("src/main/java/game/Deck.java"),
        """
        package game;
        import dev.trunnion.asset.*;
        @DataAsset('deck') public class Deck { public java.util.List<AssetRef<Packs>> packs; }""");
    write(
        project.resolve("src/main/java/game/Packs.java"),
        """
        package game;
        import dev.trunnion.asset.*;
        import dev.trunnion.scene.*;
        public class Packs implements Plugin {
          public void install(Scene scene) {
            scene.assets().addLoader(new AssetLoader() {
              public boolean accepts(String path) { return path.matches('(hero|other).json'); }
              public Object load(String path, Assets assets) { return new Packs(); }
            });
          }
        }""");
    assertThat(succeed("check", project)).contains("No faults");
  }

  @Test
  void aGamesOwnKindOfTheSameNameStaysItsOwn() throws IOException {
    write(
        project.resolve("src/main/java/game/Cards.java"),
        "package game; @dev.trunnion.asset.DataAsset('spritesheet') public class Cards { public int suits; }");
    write(project.resolve("deck.spritesheet.json"), "{'suits': 4}");
    assertThat(succeed("check", project)).contains("No faults");
  }
}
