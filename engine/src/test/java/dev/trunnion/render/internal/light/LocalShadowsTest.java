package dev.trunnion.render.internal.light;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.trunnion.display.Quality;
import dev.trunnion.display.internal.DisplaySettings;
import dev.trunnion.display.internal.DisplayState;
import dev.trunnion.model.Mesh;
import dev.trunnion.model.internal.Srgb;
import dev.trunnion.render.Camera;
import dev.trunnion.render.Light;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.render.Picture;
import dev.trunnion.render.internal.RenderTestBase;
import dev.trunnion.schema.Color;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LocalShadowsTest extends RenderTestBase {
  private static final long PAGE_BYTES = 4L * 1024 * 1024;

  private MeshRenderer floor;

  @BeforeEach
  void addFloor() {
    darken();
    environment.setMsaa(1);
    floor = add(Mesh.QUAD, 0, 0, 0, 12).setRoughness(1);
  }

  private Light torch(double x, double y, double z, double range) {
    Light torch = light().setKind(Light.Kind.POINT).setRange(range).setCastShadows(true);
    torch.transform().setPosition(x, y, z);
    return torch;
  }

  /** Draws a frame, and returns how many more triangles that took than a frame after it. */
  private long redrawnTriangles() {
    draw();
    long first = renderer.counters.triangles;
    draw();
    return first - renderer.counters.triangles;
  }

  @Test
  void eachOf64LightsCastsItsOwnShadow() {
    for (int i = 0; i < 64; i++) {
      torch(placeOf(i % 8), placeOf(i / 8), 0.4, 0.7).setIntensity(0.2);
      add(Mesh.QUAD, placeOf(i % 8) + (i % 2 == 0 ? 0.15 : -0.15), placeOf(i / 8), 0.2, 0.08);
    }

    Picture picture = draw();

    for (int i = 0; i < 64; i++) {
      double shadowSide = i % 2 == 0 ? 0.3 : -0.3;
      assertThat(at(picture, placeOf(i % 8) + shadowSide, placeOf(i / 8)).green()).isZero();
      assertThat(at(picture, placeOf(i % 8) - shadowSide, placeOf(i / 8)).green())
          .isGreaterThan(0.5);
    }
  }

  private static double placeOf(int index) {
    return 1.2 * index - 4.25;
  }

  @Test
  void pastTheBudgetTheFarLightsFadeOutAndNoneShinesThroughAWall() {
    camera.setOrthoSize(50).transform().setPosition(0, 0, 1000);
    camera.setFar(2000);
    floor.transform().setScale(120);
    // Each is a little further from the camera than the last, and has a patch of its own.
    for (int i = 0; i < 144; i++) {
      double x = 8 * (i % 12) - 44.5;
      double y = 8 * Math.floorDiv(i, 12) - 44.5;
      torch(x, y, 1 - 2 * i, 3).setIntensity(0.5);
      add(Mesh.QUAD, x, y, -2 * i, 6).setRoughness(1);
      add(Mesh.QUAD, x + 0.5, y, 0.5 - 2 * i, 0.4);
    }
    floor.setEnabled(false);

    Picture picture = draw();

    double[] light =
        IntStream.range(0, 144)
            .mapToDouble(
                i -> Srgb.toLinear(picture.colorAt(8 * (i % 12) + 5, 94 - 8 * (i / 12)).green()))
            .toArray();
    for (int i = 0; i < 144; i++) {
      assertThat(light[i] / light[0])
          .isCloseTo(Math.max(0, Math.min(1, (127 - i) / 32.0)), within(0.04));
      assertThat(picture.colorAt(8 * (i % 12) + 6, 94 - 8 * (i / 12))).isEqualTo(Color.BLACK);
    }
    assertThat(light[0]).isGreaterThan(0.4);
  }

  @Test
  void aLightThatIsPushedPastTheBudgetFadesOverSomeFrames() {
    torch(0.05, -0.05, 1, 2).setIntensity(0.5);
    double before = Srgb.toLinear(at(draw(), 0, 0).green());
    IntStream.range(0, 130).forEach(i -> torch(0, 0, 9, 1));

    assertThat(Srgb.toLinear(at(draw(), 0, 0).green()) / before).isCloseTo(15 / 16.0, within(0.02));
    IntStream.range(0, 15).forEach(i -> draw());
    assertThat(at(draw(), 0, 0)).isEqualTo(Color.BLACK);
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "0, 0.5", "40, 0", "40, 0.5", "90, 0.2", "90, 0.9"})
  void aWallWithNoThicknessLeaksNothingAndTheFloorHasNoAcne(int rivals, double turn) {
    // They are far larger on screen, and so leave this one small tiles.
    IntStream.range(0, rivals).forEach(i -> torch(0, 0, 100, 95));
    torch(-2 * Math.cos(turn), -2 * Math.sin(turn), 1.5, 9).setIntensity(4);
    Picture open = draw();
    add(Mesh.QUAD, 0, 0, 0, 40).transform().rotateZ(turn).rotateY(-Math.PI / 2);

    Picture walled = draw();

    for (int i = 0; i < SIZE * SIZE; i++) {
      double x = (i % SIZE + 0.5 - SIZE / 2.0) / 10;
      double y = (SIZE / 2.0 - Math.floorDiv(i, SIZE) - 0.5) / 10;
      double behind = x * Math.cos(turn) + y * Math.sin(turn);
      double seen = walled.colorAt(i % SIZE, i / SIZE).green();
      if (behind > 0.03) {
        assertThat(seen).isZero();
      } else if (behind < -0.5) {
        assertThat(seen).isEqualTo(open.colorAt(i % SIZE, i / SIZE).green());
      }
    }
    floor.setCastShadows(false);
    assertThat(largestDifference(draw(), walled)).isLessThan(0.01);
  }

  @ParameterizedTest
  @ValueSource(doubles = {4, 0})
  void mapsAreKeptThroughFlickerCameraMovesAndAMomentOutOfView(double range) {
    camera.setProjection(Camera.Projection.PERSPECTIVE);
    Light torch = torch(0, 0, 2, range);
    assertThat(redrawnTriangles()).isPositive();

    for (double intensity : List.of(1.3, 0.0, 0.6)) {
      torch.setIntensity(intensity);
      camera.transform().translate(0.1, 0, 0.5);
      assertThat(redrawnTriangles()).isZero();
    }
    camera.transform().rotateY(Math.PI);
    draw();
    camera.transform().rotateY(Math.PI);
    assertThat(redrawnTriangles()).isZero();
    add(Mesh.SPHERE, 0, 0, 500, 1);
    assertThat(redrawnTriangles()).isZero();
  }

  @Test
  void aCasterThatMovesWhileItsLightIsOutOfViewMovesItsShadow() {
    MeshRenderer caster = add(Mesh.QUAD, 1, 0, 1, 0.5);
    torch(0, 0, 2, 5).setIntensity(4);
    assertThat(at(draw(), 2, 0).green()).isZero();
    camera.transform().translate(100, 0, 0);
    draw();
    caster.transform().setPosition(-1, 0, 1);
    draw();
    camera.transform().translate(-100, 0, 0);

    assertThat(at(draw(), 2, 0).green()).isPositive();
    assertThat(at(draw(), -2, 0).green()).isZero();
  }

  @Test
  void onlyTheFacesThatTheCameraSeesAndThatHaveChangedAreDrawn() {
    floor.setCastShadows(false);
    torch(-7, 0, 1, 5);
    MeshRenderer seen = add(Mesh.CUBE, -5, 0, 1, 0.2);
    MeshRenderer unseen = add(Mesh.CUBE, -9, 0, 1, 0.2);
    add(Mesh.CUBE, -7, 2, 1, 0.2);
    assertThat(redrawnTriangles()).isEqualTo(2 * 12);

    unseen.transform().translate(0, 0.1, 0);
    assertThat(redrawnTriangles()).isZero();
    seen.transform().translate(0, 0.1, 0);
    assertThat(redrawnTriangles()).isEqualTo(12);
    camera.transform().translate(-5, 0, 0);
    assertThat(redrawnTriangles()).isEqualTo(12);
  }

  @Test
  void tilesFollowTheSizeOnScreenWithHysteresis() {
    torch(0, 0, 0.5, 1);
    draw();
    for (double halfHeight : List.of(3.9, 4.1, 3.5, 9.0)) {
      camera.setOrthoSize(halfHeight);
      assertThat(redrawnTriangles()).isZero();
    }
    for (double halfHeight : List.of(3.0, 6.0)) {
      camera.setOrthoSize(halfHeight);
      assertThat(redrawnTriangles()).isPositive();
    }
  }

  @Test
  void theAtlasTakesOnlyThePagesThatItsLightsNeed() {
    Light torch = torch(0, 0, 0.5, 1).setCastShadows(false);
    draw();
    long without = renderer.gpuBytes();

    torch.setCastShadows(true);
    draw();
    assertThat(renderer.gpuBytes() - without).isCloseTo(PAGE_BYTES, within(8L));
    torch.setRange(10);
    draw();
    assertThat(renderer.gpuBytes() - without).isCloseTo(6 * PAGE_BYTES, within(8L));
    torch.setCastShadows(false);
    IntStream.range(0, 121).forEach(frame -> draw());
    assertThat(renderer.gpuBytes()).isEqualTo(without);
  }

  @Test
  void lowQualityHalvesThePagesAndKeepsTheShadows() {
    DisplayState display = new DisplayState(DisplaySettings.DEFAULT);
    scene.addService(DisplayState.class, display);
    add(Mesh.QUAD, 1, 0, 1, 0.5);
    torch(0, 0, 2, 10).setIntensity(4);
    draw();
    long high = renderer.gpuBytes();

    display.quality = Quality.LOW;

    assertThat(at(draw(), 2, 0).green()).isZero();
    assertThat(at(draw(), -2, 0).green()).isPositive();
    assertThat(high - renderer.gpuBytes())
        .isCloseTo(6 * PAGE_BYTES * 3 / 4, within(PAGE_BYTES / 4));
  }
}
