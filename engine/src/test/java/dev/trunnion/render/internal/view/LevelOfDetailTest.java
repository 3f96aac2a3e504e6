package dev.trunnion.render.internal.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.display.Quality;
import dev.trunnion.display.internal.DisplaySettings;
import dev.trunnion.display.internal.DisplayState;
import dev.trunnion.gpu.internal.Primitive;
import dev.trunnion.model.Mesh;
import dev.trunnion.model.internal.Geometry;
import dev.trunnion.model.internal.MeshPart;
import dev.trunnion.render.Billboard;
import dev.trunnion.render.Camera;
import dev.trunnion.render.DrawDistance;
import dev.trunnion.render.Light;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.render.internal.RenderTestBase;
import dev.trunnion.schema.Color;
import dev.trunnion.world.GameObject;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LevelOfDetailTest extends RenderTestBase {
  /** A square, drawn over and over: as 100 triangles, as 10, and last only its upper left half. */
  private AssetRef<Mesh> square;

  /** A pixel is a hundredth of the distance from the camera. */
  @BeforeEach
  void makeMesh() {
    darken();
    camera.setProjection(Camera.Projection.PERSPECTIVE).setFov(2 * Math.toDegrees(Math.atan(0.5)));
    float[] corners = {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0};
    Geometry geometry =
        new Geometry(
            Primitive.TRIANGLES,
            Map.of(Geometry.Attribute.POSITION, corners),
            triangles(100),
            Geometry.Morphs.NONE,
            List.of(
                new Geometry.Lod(triangles(10), 0.02), new Geometry.Lod(new int[] {0, 2, 3}, 0.2)));
    square = scene.assets().put("square", new Mesh(List.of(new MeshPart(geometry, null))));
  }

  private static int[] triangles(int count) {
    int[] two = {0, 1, 2, 0, 2, 3};
    return IntStream.range(0, 3 * count).map(i -> two[i % 6]).toArray();
  }

  private long trianglesFrom(double distance) {
    camera.transform().setPosition(0, 0, distance);
    draw();
    return renderer.counters.triangles;
  }

  @ParameterizedTest
  @CsvSource({"false", "true"})
  void aLevelIsDrawnWhileItsErrorIsUnderAPixelWithHysteresis(boolean isTransparent) {
    add(square, 0, 0, 0, 1).setTransparent(isTransparent);

    assertThat(List.of(1.9, 2.4, 2.6, 2.1, 1.9, 24.0, 26.0, 21.0, 19.0))
        .map(this::trianglesFrom)
        .containsExactly(100L, 100L, 10L, 10L, 100L, 10L, 1L, 1L, 10L);
  }

  @Test
  void scaleAndResolutionCountAndEachLevelHasItsOwnTriangles() {
    MeshRenderer prop = add(square, 0, 0, 0, 1).setUnlit(true);
    assertThat(trianglesFrom(30)).isEqualTo(1);
    assertThat(draw().colorAt(48, 48)).isEqualTo(Color.WHITE);
    assertThat(draw().colorAt(51, 51)).isEqualTo(Color.BLACK);

    renderer.counters.reset();
    renderer.capture(2 * SIZE, 2 * SIZE);
    assertThat(renderer.counters.triangles).isEqualTo(10);
    prop.transform().setScale(1, 20, 1);
    assertThat(trianglesFrom(30)).isEqualTo(100);
  }

  @Test
  void aBillboardsScaleCountsToo() {
    add(square, 0, 0, 0, 20).gameObject().addComponent(Billboard.class);

    assertThat(trianglesFrom(90)).isEqualTo(10);
  }

  @Test
  void lowQualityAllowsTwiceTheError() {
    DisplayState display = new DisplayState(DisplaySettings.DEFAULT);
    scene.addService(DisplayState.class, display);
    add(square, 0, 0, 0, 1);
    assertThat(trianglesFrom(13)).isEqualTo(10);

    display.quality = Quality.LOW;

    assertThat(trianglesFrom(13)).isEqualTo(1);
  }

  @Test
  void instancesAtOneLevelShareADrawCall() {
    add(square, 0, 0, 0, 1);
    draw();
    draw();
    long calls = renderer.counters.drawCalls;

    IntStream.range(0, 20).forEach(i -> add(square, 0, 0, i % 2 == 0 ? -i / 4.0 : -50 - i, 1));

    assertThat(trianglesFrom(10)).isEqualTo(11 * 10 + 10);
    assertThat(renderer.counters.drawCalls).isEqualTo(calls + 1);
  }

  @Test
  void aShadowMapTakesItsLevelFromItsOwnTexelsAndIsKeptWhenTheCamerasChanges() {
    add(square, 0, 0, 0, 1);
    Light spot =
        light().setKind(Light.Kind.SPOT).setOuterAngle(45).setRange(99).setCastShadows(true);
    spot.transform().setPosition(0, 0, 3);

    assertThat(trianglesFrom(30)).isEqualTo(1 + 100);
    assertThat(trianglesFrom(10)).isEqualTo(10);
    spot.transform().setPosition(0, 0, 30);
    assertThat(trianglesFrom(10)).isEqualTo(10 + 10);
  }

  @ParameterizedTest
  @EnumSource(Light.Kind.class)
  void aDrawDistanceEndsAllMeshesBelowItAndTheirShadows(Light.Kind kind) {
    add(Mesh.QUAD, 0, 0, 0, 12).setRoughness(1);
    GameObject model = world.createGameObject("Model");
    add(Mesh.QUAD, -2, 0, 2, 1).setUnlit(true).gameObject().setParent(model);
    Light light = light().setKind(kind).setIntensity(kind == Light.Kind.DIRECTIONAL ? 1 : 30);
    light.setCastShadows(true).transform().setPosition(-4, 0, 4).lookAt(0, 0, 0);
    DrawDistance limit = model.addComponent(DrawDistance.class).setDistance(8.5);
    assertThat(at(draw(), 0, 0)).isEqualTo(Color.BLACK);
    assertThat(at(draw(), -2.5, 0)).isEqualTo(Color.WHITE);

    camera.transform().translate(0, 0, 0.5);
    assertThat(at(draw(), 0, 0).green()).isGreaterThan(0.5);
    assertThat(renderer.counters.triangles).isLessThanOrEqualTo(2 * 5);
    limit.setDistance(9);
    assertThat(at(draw(), 0, 0)).isEqualTo(Color.BLACK);
    limit.setDistance(1);
    draw();
    draw();
    assertThat(renderer.counters.triangles).isEqualTo(2);
    limit.setEnabled(false);
    assertThat(at(draw(), 0, 0)).isEqualTo(Color.BLACK);
  }

  @Test
  void theNearestDrawDistanceAppliesAlsoAfterAMoveInTheHierarchy() {
    GameObject group = world.createGameObject("Props");
    group.addComponent(DrawDistance.class).setDistance(5);
    GameObject prop = add(Mesh.QUAD, 0, 0, 0, 1).gameObject();
    assertThat(trianglesFrom(10)).isEqualTo(2);

    prop.setParent(group);
    assertThat(List.of(10.0, 4.95, 4.8, 4.95))
        .map(this::trianglesFrom)
        .containsExactly(0L, 0L, 2L, 2L);
    prop.addComponent(DrawDistance.class).setDistance(0);
    assertThat(trianglesFrom(500)).isEqualTo(2);
  }
}
