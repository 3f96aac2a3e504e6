package dev.trunnion.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.asset.internal.ImportedFile;
import dev.trunnion.editor.command.CreateCommands;
import dev.trunnion.input.Key;
import dev.trunnion.maps.MapObject;
import dev.trunnion.physics.Collider;
import dev.trunnion.render.Picture;
import dev.trunnion.world.Tag;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ImportingTest extends PanelTest {
  private static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

  private void addModels(String... paths) {
    for (String path : paths) {
      yard.write(path, TRIANGLE);
    }
    context().session.refresh();
    user.frames(2);
  }

  private void awaitImports() throws InterruptedException {
    while (context().session.importJob.step() != null) {
      Thread.sleep(20);
      user.frames(1);
    }
  }

  @Test
  void newFilesAreImportedInTheBackground() throws InterruptedException {
    yard.write("not-imported.strings.csv", "key,en");
    addModels("a.obj", "b.obj");
    awaitImports();
    assertThat(yard.root.resolve("build/imported").toFile().list()).hasSize(2);
  }

  @Test
  void severalModelsGetASettingInOneStep() throws InterruptedException {
    addModels("a.obj", "b.obj", "c.obj", "d.obj");
    user.click("a.obj").holding(Key.LEFT_SHIFT, () -> user.click("c.obj"));
    user.holding(Key.LEFT_CONTROL, () -> user.click("b.obj")).frames(2);

    user.click("collider/Value", "Hull");

    assertThat(yard.read("a.obj.import.json")).contains("\"collider\": \"hull\"");
    assertThat(yard.read("c.obj.import.json")).contains("\"collider\": \"hull\"");
    assertThat(yard.has("b.obj.import.json")).isFalse();
    undo();
    assertThat(yard.has("a.obj.import.json") || yard.has("c.obj.import.json")).isFalse();
    awaitImports();
  }

  @Test
  void aFoldersSettingReachesTheModelsInTheOpenScene() throws InterruptedException {
    addModels("kit/wall.obj");
    context().run(CreateCommands.instantiate("kit/wall.obj", null, context().spawnPoint()));
    user.frames(1);
    context().selection().setFile("kit", 0);

    user.frames(2).click("collider/Value", "Mesh");

    assertThat(yard.read("kit/folder.import.json")).contains("\"collider\": \"mesh\"");
    assertThat(find("wall").hasComponent(Collider.class)).isTrue();
    awaitImports();
  }

  @Test
  void askingForLevelsOfDetailImportsAModelAgainInTheBackground() throws InterruptedException {
    addModels("kit/wall.obj");
    awaitImports();
    context().selection().setFile("kit", 0);

    user.frames(2).click("lods/Value", "Generate").frames(2);
    awaitImports();

    assertThat(yard.root.resolve("build/imported").toFile().listFiles()[0])
        .content(StandardCharsets.ISO_8859_1)
        .contains(ImportedFile.LODS_EXTENSION);
  }

  @Test
  void savingAMapOrOnlyItsTilesetReloadsItAndKeepsOverrides() {
    String tileset = "<tileset tilewidth='8' tileheight='8'><tile id='0' type='%s'/></tileset>";
    String map =
        """
        <map orientation='orthogonal' tilewidth='8' tileheight='8'>
         <tileset firstgid='1' source='rock.tsx'/>
         <objectgroup id='1' name='Things'>%s<object id='2' name='Urn' gid='1' x='%s'/></objectgroup>
        </map>""";
    yard.write("rock.tsx", tileset.formatted("Wood"));
    yard.write("cave.tmx", map.formatted("", 8));
    addModels();
    context().run(CreateCommands.instantiate("cave.tmx", null, context().spawnPoint()));
    user.frames(1);
    find("Urn").addComponent(Tag.class).setLabel("mine");

    yard.write("cave.tmx", map.formatted("<object id='3'/>", 24));
    addModels();
    assertThat(find("Urn").transform().position().x()).isEqualTo(3);

    yard.write("rock.tsx", tileset.formatted("Stone"));
    addModels();
    assertThat(find("Urn").getComponent(MapObject.class).type()).isEqualTo("Stone");
    assertThat(find("Urn").getComponent(Tag.class).label()).isEqualTo("mine");
  }

  @Test
  void aBlendFileSaysHowToExportIt() {
    addModels("castle.blend");
    user.click("castle.blend").frames(2);
    assertThat(user.widgets()).anyMatch(name -> name.contains("only Blender reads"));
  }

  @Test
  void aPictureShowsOnlyTheSettingsOfTextures() throws IOException {
    new Picture(1, 1, new byte[3]).writePng(yard.root.resolve("a.png"));
    addModels();

    user.click("a.png").frames(2);

    assertThat(user.shows("filter/Value")).isTrue();
    assertThat(user.shows("collider/Value")).isFalse();
  }

  @Test
  void modelsThatAreDroppedTogetherShareOneCopyOfTheirTexture(@TempDir Path outside)
      throws Exception {
    Path kit = Files.createDirectories(outside.resolve("Castle/obj")).getParent();
    for (String picture : List.of("atlas.png", "las.png", "unused.png")) {
      new Picture(1, 1, new byte[3]).writePng(kit.resolve("Textures/" + picture));
    }
    for (String name : List.of("gate", "wall")) {
      Files.writeString(
          kit.resolve("obj/" + name + ".obj"), "mtllib " + name + ".mtl\n" + TRIANGLE);
      Files.writeString(kit.resolve("obj/" + name + ".mtl"), "newmtl a\nmap_Kd C:\\art\\Atlas.png");
    }

    context()
        .run(
            context()
                .files
                .copyIn(List.of(kit.resolve("obj/gate.obj"), kit.resolve("obj/wall.obj")), ""));

    user.frames(2);
    assertThat(context().project.index().files())
        .filteredOn(file -> file.matches(".*(png|obj|mtl)"))
        .containsExactlyInAnyOrder(
            "Castle/Textures/atlas.png",
            "Castle/obj/gate.mtl",
            "Castle/obj/gate.obj",
            "Castle/obj/wall.mtl",
            "Castle/obj/wall.obj");
    awaitImports();
  }
}
