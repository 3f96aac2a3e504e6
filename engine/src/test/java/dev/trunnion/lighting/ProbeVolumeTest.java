package dev.trunnion.lighting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.trunnion.lighting.internal.bake.BakeJob;
import dev.trunnion.lighting.internal.bake.StaticScene;
import dev.trunnion.lighting.internal.data.LightingFile;
import dev.trunnion.model.Material;
import dev.trunnion.model.Mesh;
import dev.trunnion.render.Camera;
import dev.trunnion.render.Light;
import dev.trunnion.render.MeshMaterial;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.render.Picture;
import dev.trunnion.schema.Color;
import java.io.IOException;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProbeVolumeTest extends LightingTestBase {
  private double meanLight() {
    return greens(draw()).average().orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.2, 0.5, 0.8})
  void aClosedRoomHasItsDirectLightOverOneMinusItsAlbedo(double albedo) {
    darken();
    room(4, 0.2, grey(albedo));
    lamp(0.6);
    // From the middle of a cube the picture is one wall, and each pixel is as much of it.
    double direct = meanLight();
    volume(4, 1);
    bake();
    assertThat(meanLight()).isCloseTo(direct / (1 - albedo), withinPercentage(10));
  }

  @Test
  void aSealedRoomUnderABrightSkyIsDarkHoweverTheGridLies() {
    environment.sky().setIntensity(4);
    light().gameObject().setStatic(true).transform().rotateX(-1);
    Random random = new Random(1);
    ProbeVolume volume = volume(11, 1).setSamples(64);
    for (int round = 0; round < 8; round++) {
      List<MeshRenderer> walls = room(5, round % 2 == 0 ? 0.1 : 0.4, grey(0.8));
      volume
          .setSpacing(1 + random.nextDouble())
          .transform()
          .setPosition(random.nextDouble(), random.nextDouble(), random.nextDouble());
      volume.transform().rotateY(round < 4 ? 0 : random.nextDouble());
      bake();
      // The sun's own shadows are another test's.
      world.query(Light.class).forEach(sun -> sun.setIntensity(0));
      camera.transform().rotateY(2).rotateX(random.nextDouble());
      assertThat(greens(draw()).max().orElseThrow()).as("round %d", round).isLessThan(0.01);
      world.query(Light.class).forEach(sun -> sun.setIntensity(1));
      walls.forEach(wall -> wall.setEnabled(false));
    }
  }

  @Test
  void theOutsideOfARoomKeepsTheSkysLightWhenItsVolumeFitsInside() {
    room(4, 0.2, grey(0.5));
    camera.transform().setPosition(0, 0, 4);
    double unbaked = meanLight();
    volume(4, 1);
    bake();
    assertThat(meanLight()).isCloseTo(unbaked, withinPercentage(2));
  }

  @Test
  void aWhiteFurnaceStaysWhite() {
    environment.sky().setIntensity(0.5);
    room(4, 0.2, Color.WHITE).get(5).setEnabled(false);
    add(Mesh.SPHERE, -0.7, 0, -1.4, 1).setMetallic(1).setRoughness(0.3);
    add(Mesh.SPHERE, 0.7, 0, -1.4, 1).setRoughness(0.1);
    volume(6, 1);
    world
        .createGameObject("Probe")
        .addComponent(ReflectionProbe.class)
        .setSize(4, 4, 4)
        .setResolution(64);
    bake();
    DoubleSummaryStatistics light = greens(draw()).summaryStatistics();
    assertThat(light.getMin()).isCloseTo(0.5, withinPercentage(5));
    assertThat(light.getMax()).isCloseTo(0.5, withinPercentage(5));
  }

  @Test
  void aRedWallTintsTheFloorBesideItAndWhatMovesThere() {
    darken();
    room(6, 0.2, grey(0.6)).get(0).setColor(RED);
    lamp(3);
    volume(6, 1);
    bake();
    world.query(Light.class).forEach(lamp -> lamp.setEnabled(false));
    camera.setProjection(Camera.Projection.ORTHOGRAPHIC).transform().rotateX(-Math.PI / 2);
    Picture floor = draw();
    assertThat(redness(floor, 23)).isGreaterThan(1.25 * redness(floor, 77));
    MeshRenderer ball = add(Mesh.SPHERE, -2.2, -2.4, 0, 0.8);
    double besideIt = redness(draw(), 28);
    ball.transform().setPosition(2.2, -2.4, 0);
    assertThat(besideIt).isGreaterThan(1.25 * redness(draw(), 72));
  }

  private static double redness(Picture picture, int x) {
    Vector3d light = lightAt(picture, x, SIZE / 2);
    return light.x / light.y;
  }

  @Test
  void aStaticGlowLightsTheRoomAndALightThatIsNotStaticDoesNotBounce() {
    darken();
    List<MeshRenderer> walls = room(4, 0.2, grey(0.5));
    lamp(0.6).gameObject().setStatic(false);
    double direct = meanLight();
    volume(4, 2);
    bake();
    assertThat(meanLight()).isCloseTo(direct, withinPercentage(1));
    walls.get(5).setEmissive(Color.WHITE);
    bake();
    assertThat(meanLight()).isGreaterThan(direct + 0.1);
  }

  @Test
  void daylightComesInThroughGlass() {
    MeshRenderer window = room(4, 0.2, grey(0.5)).get(5).setColor(Color.WHITE);
    volume(4, 2);
    window.setEnabled(false);
    bake();
    double open = meanLight();
    window.setEnabled(true);
    window
        .gameObject()
        .addComponent(MeshMaterial.class)
        .setMaterial(scene.assets().put("glass", new Material().setTransmission(1)));
    bake();
    assertThat(meanLight()).isPositive().isCloseTo(open, withinPercentage(2));
  }

  @Test
  void whatDecidesWhetherLightPassesIsInTheFingerprint() {
    MeshMaterial window =
        room(4, 0.2, grey(0.5)).get(5).gameObject().addComponent(MeshMaterial.class);
    assertThat(
            Stream.of(
                    new Material().setTransmission(1),
                    new Material().setTransmission(1).setMetallic(0.9),
                    new Material().setAlphaMode(Material.AlphaMode.MASK),
                    new Material().setAlphaMode(Material.AlphaMode.MASK).setAlphaCutoff(0.9))
                .map(
                    material -> {
                      window.setMaterial(scene.assets().put("window", material));
                      return new StaticScene(world, scene.assets()).fingerprint();
                    }))
        .doesNotHaveDuplicates();
  }

  @Test
  void intensityAndExposureNeedNoNewBake() {
    darken();
    room(4, 0.2, grey(0.5));
    Light lamp = lamp(1);
    ProbeVolume volume = volume(4, 2);
    bake();
    lamp.setEnabled(false);
    double baked = meanLight();
    volume.setIntensity(1.5);
    environment.setExposure(2);
    assertThat(meanLight()).isCloseTo(3 * baked, withinPercentage(3));
  }

  @Test
  void aVolumeWithNoBakeIsANoticeAndLeavesTheSkysLight() {
    room(4, 0.2, grey(0.5));
    Picture without = draw();
    long bytes = renderer.gpuBytes();
    volume(4, 1);
    assertThat(largestDifference(draw(), without)).isZero();
    assertThat(renderer.gpuBytes()).isEqualTo(bytes);
    assertThat(warnings)
        .singleElement()
        .asString()
        .contains("Volume", "not baked", "trunnion bake");
  }

  @Test
  void switchingTheVolumeOffBringsBackTheSkyAndFreesItsMemory() {
    room(4, 0.2, grey(0.5));
    Picture without = draw();
    long bytes = renderer.gpuBytes();
    ProbeVolume volume = volume(4, 2);
    bake();
    assertThat(meanLight()).isZero();
    volume.setEnabled(false);
    assertThat(largestDifference(draw(), without)).isZero();
    assertThat(renderer.gpuBytes()).isEqualTo(bytes);
  }

  @Test
  void aBakeIsTheSameOnAnyNumberOfThreadsAndCanBeCancelled() throws IOException {
    room(4, 0.2, grey(0.5));
    lamp(1);
    volume(4, 1).setSamples(64);
    StaticScene snapshot = new StaticScene(world, scene.assets());
    assertThat(LightingFile.toBytes(new BakeJob(snapshot).setThreadCount(3).run()))
        .isEqualTo(LightingFile.toBytes(new BakeJob(snapshot).setThreadCount(1).run()));
    BakeJob job = new BakeJob(snapshot).setThreadCount(1);
    job.onProgress(job::cancel);
    assertThatThrownBy(job::run).isInstanceOf(CancellationException.class);
    assertThat(job.progress()).isBetween(0.01, 0.02);
  }
}
