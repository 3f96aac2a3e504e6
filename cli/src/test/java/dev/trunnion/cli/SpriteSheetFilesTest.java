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
  void aGamesOwnKindOfTheSameNameStaysItsOwn() throws IOException {
    write(
        project.resolve("src/main/java/game/Cards.java"),
        "package game; @dev.trunnion.asset.DataAsset('spritesheet') public class Cards { public int suits; }");
    write(project.resolve("deck.spritesheet.json"), "{'suits': 4}");
    assertThat(succeed("check", project)).contains("No faults");
  }
}
