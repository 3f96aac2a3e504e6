package dev.trunnion.lighting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.lighting.internal.bake.BakeJob;
import dev.trunnion.lighting.internal.bake.StaticScene;
import dev.trunnion.lighting.internal.data.LightingFile;
import dev.trunnion.model.Mesh;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.render.Camera;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.World;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Two levels with the same ids: a sealed box that is dark inside, and a volume in the open. */
class BakedLevelsTest extends LightingTestBase {
  private static final String LEVEL =
      """
      {"objects": [{"id": "root", "static": true},
        {"id": "probes", "parent": "root", "components": {"ProbeVolume": {"size": [2, 2, 2], "samples": 64}}},
        {"id": "box", "parent": "root", "active": %s, "components": {"MeshRenderer": {}, "Transform": {"scale": [9, 9, 9]}}}]}""";

  @BeforeEach
  void bakeBothLevels() throws IOException {
    bake("dark.scene.json", LEVEL.formatted(true));
    bake("open.scene.json", LEVEL.formatted(false));
    // It fills the view, and shows the light that it is given.
    add(Mesh.QUAD, 0, 0, -0.5, 1.2).gameObject().setParent(camera.gameObject());
  }

  private void bake(String file, String text) throws IOException {
    Files.writeString(folder.resolve(file), text);
    World own = new World(scene.assets().types());
    scene.assets().get(Prefab.ref(file)).loadInto(own, scene.assets());
    Files.write(
        folder.resolve(file + ".lighting"),
        LightingFile.toBytes(new BakeJob(new StaticScene(own, scene.assets())).run()));
  }

  private GameObject load(String file) {
    return scene.load(Prefab.ref(file)).roots().get(0);
  }

  private void assertDarkOnlyAt(double x) {
    world.query(Camera.class).first().transform().setPosition(x, 0, 0);
    assertThat(greens(draw()).max().orElseThrow()).isLessThan(0.01);
    world.query(Camera.class).first().transform().setPosition(0, 0, 0);
    assertThat(greens(draw()).min().orElseThrow()).isGreaterThan(0.1);
    assertThat(warnings).isEmpty();
  }

  @Test
  void anAddedLevelKeepsItsBakeWhereverItIsPutAndInASavedGame() {
    GameObject open = load("open.scene.json");
    GameObject dark = load("dark.scene.json");
    dark.transform().setPosition(50, 0, 0).rotateY(1);
    assertDarkOnlyAt(50);

    dark.setParent(open);
    scene.unloadUnusedAssets();
    assertDarkOnlyAt(50);

    scene.restore(scene.snapshotOfChanges());
    scene.step(0.01);
    assertDarkOnlyAt(50);
  }

  @Test
  void aPersistentRootKeepsTheBakeOfItsLevel() {
    GameObject dark = load("dark.scene.json");
    dark.transform().setPosition(50, 0, 0);
    scene.setPersistent(dark, true);
    assertDarkOnlyAt(50);
  }
}
