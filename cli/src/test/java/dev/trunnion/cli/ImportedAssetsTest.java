package dev.trunnion.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.asset.internal.ImportedFile;
import dev.trunnion.render.Picture;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Imported files in check, mv and export. */
class ImportedAssetsTest extends CommandTest {
  @TempDir Path folder;

  private Path project;

  @BeforeEach
  void createProject() throws IOException {
    project = folder.resolve("game");
    write(project.resolve("trunnion.json"), "{'startScene': 'main.scene.json'}");
    write(
        project.resolve("main.scene.json"), "{'objects': [{'id': 'a', 'prefab': 'kit/sign.obj'}]}");
    write(
        project.resolve("kit/sign.obj"),
        "mtllib sign.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl Paint\nf 1/1 2/1 3/1\n");
    write(project.resolve("kit/sign.mtl"), "newmtl Paint\nmap_Kd paint.png");
    write(project.resolve("kit/folder.import.json"), "{'collider': 'mesh'}");
    new Picture(1, 1, new byte[3]).writePng(project.resolve("kit/paint.png"));
  }

  @Test
  void aBrokenFileIsAFaultOnlyIfItIsUsedOrNamed() throws IOException {
    write(project.resolve("old.fbx"), "not a model");
    assertThat(succeed("check", project)).contains("note: old.fbx: this is not a valid FBX model");
    assertThat(run("check", project.resolve("old.fbx"))).isOne();

    write(project.resolve("other.scene.json"), "{'objects': [{'id': 'a', 'prefab': 'old.fbx'}]}");

    assertThat(run("check", project)).isOne();
    assertThat(printed).containsOnlyOnce("old.fbx: this is not a valid FBX model");
  }

  @Test
  void aModelKeepsItsTextureAndAPictureItsSettingsWhateverIsMoved() throws IOException {
    write(project.resolve("kit/paint.png.import.json"), "{'filter': 'nearest'}");

    succeed("mv", project.resolve("kit/paint.png"), project.resolve("art/black.png"));
    succeed("mv", project.resolve("kit/sign.obj"), project.resolve("props/board.obj"));

    assertThat(project.resolve("art/black.png.import.json")).exists();
    assertThat(succeed("check", project)).doesNotContain("note");
    assertThat(run("mv", project.resolve("props/board.obj"), project.resolve("props/board.fbx")))
        .isOne();
  }

  @Test
  void aMapKeepsItsTilesWhateverIsMovedAndABrokenOneIsANote() throws IOException {
    writeMap();
    write(project.resolve("old.tmx"), "<map orientation='staggered'/>");

    succeed("mv", project.resolve("kit/paint.png"), project.resolve("art/black.png"));
    succeed("mv", project.resolve("kit/paint.tsx"), project.resolve("sets/black.tsx"));
    succeed("mv", project.resolve("cave.json"), project.resolve("maps/hole.json"));

    assertThat(succeed("check", project))
        .containsOnlyOnce("note:")
        .contains("old.tmx:1: staggered");
    assertThat(succeed("inspect", project.resolve("maps/hole.json"), "--json"))
        .containsPattern("\"tiles\": ?2");
  }

  private void writeMap() throws IOException {
    write(
        project.resolve("kit/paint.tsx"),
        "<tileset tilewidth='1' tileheight='1'><image source='paint.png'/></tileset>");
    write(
        project.resolve("cave.json"),
        """
        {'orientation': 'orthogonal', 'tilewidth': 1, 'tileheight': 1,
         'tilesets': [{'firstgid': 1, 'source': 'kit/paint.tsx'}],
         'layers': [{'type': 'tilelayer', 'width': 2, 'height': 1, 'data': [1, 1]}]}""");
    write(
        project.resolve("main.scene.json"),
        "{'objects': [{'id': 'a', 'prefab': 'kit/sign.obj'}, {'id': 'b', 'prefab': 'cave.json'}]}");
  }

  @Test
  void aBlenderFileIsRefusedWithHowToExportIt() throws IOException {
    Path file = write(project.resolve("house.blend"), "BLENDER");
    for (String command : new String[] {"inspect", "check"}) {
      assertThat(run(command, file)).isOne();
      assertThat(printed).contains("File > Export > glTF 2.0");
    }
    succeed("check", project);
  }

  @Test
  @Tag("slow")
  @EnabledOnOs(value = OS.LINUX, disabledReason = "it relies on the layout of an export for Linux")
  void anExportHasTheResultsAndNoImporter() throws IOException, InterruptedException {
    write(project.resolve("old.fbx"), "not a model");
    write(project.resolve("kit/sign.obj.import.json"), "{'lods': 'generate'}");
    write(project.resolve("post.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    writeMap();
    Path out = folder.resolve("out");
    Path recording = folder.resolve("run.replay");
    succeed("play", project, "--headless", "--frames", 5, "--record", recording);
    ProcessBuilder game =
        new ProcessBuilder(
            out.resolve("bin/game").toString(), "--headless", "--replay", recording.toString());

    succeed("export", project, "--out", out);

    assertThat(ImportedFile.isResult(Files.readAllBytes(out.resolve("game/post.obj")))).isTrue();
    assertThat(Files.readAllBytes(out.resolve("game/kit/sign.obj")))
        .matches(ImportedFile::isResult)
        .asString(StandardCharsets.ISO_8859_1)
        .contains(ImportedFile.LODS_EXTENSION);
    assertThat(out.resolve("lib").toFile().list())
        .noneMatch(
            name ->
                name.matches(
                    ".*(importer|assimp|ktx|drako|webp|flac|jlayer|meshopt|databind|aircompressor).*"));
    assertThat(await(game)).as("%s", printed).isZero();

    // A game that reads files by itself may want the source.
    write(
        project.resolve("src/main/java/Reader.java"),
        "class Reader { byte[] read(dev.trunnion.asset.Assets assets, String path) { return assets.read(path); } }");
    succeed("export", project, "--out", out);

    assertThat(out.resolve("game/kit/sign.obj"))
        .hasSameBinaryContentAs(project.resolve("kit/sign.obj"));
    assertThat(await(game)).as("%s", printed).isZero();
  }
}
