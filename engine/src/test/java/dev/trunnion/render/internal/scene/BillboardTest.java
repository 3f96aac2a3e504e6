package dev.trunnion.render.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.trunnion.model.Mesh;
import dev.trunnion.render.Billboard;
import dev.trunnion.render.Light;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.render.Picture;
import dev.trunnion.render.Sprite;
import dev.trunnion.render.internal.RenderTestBase;
import dev.trunnion.schema.Color;
import org.joml.Quaterniond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BillboardTest extends RenderTestBase {
  private MeshRenderer quad;
  private Billboard billboard;

  @BeforeEach
  void addARedSquareOfTwoMetres() {
    darken();
    quad = add(Mesh.QUAD, 0, 0, 0, 2).setColor(RED).setUnlit(true);
    billboard = quad.gameObject().addComponent(Billboard.class);
  }

  private Quaterniond orbit(double yaw, double pitch) {
    Quaterniond rotation =
        new Quaterniond().rotationY(Math.toRadians(yaw)).rotateX(Math.toRadians(-pitch));
    camera
        .transform()
        .setRotation(rotation)
        .setPosition(rotation.transform(new Vector3d(0, 0, 10)));
    return rotation;
  }

  @ParameterizedTest
  @CsvSource({
    "FULL, 130, 60, 400",
    "FULL, 0, 90, 400",
    "UPRIGHT, 130, 0, 400",
    "UPRIGHT, 200, 60, 200"
  })
  void itFacesTheCameraWithNoUploadAndNoChangeToItsTransform(
      Billboard.Mode mode, double yaw, double pitch, int pixels) {
    billboard.setMode(mode).transform().rotateY(1);
    Quaterniond before = new Quaterniond(quad.transform().worldRotation());
    draw();
    orbit(yaw, pitch);

    assertThat(count(draw(), RED)).isEqualTo(pixels);
    assertThat(renderer.counters.instancesUploaded).isZero();
    assertThat(quad.transform().worldRotation()).isEqualTo(before);
  }

  @Test
  void disabledItIsAnOrdinaryMeshAgain() {
    orbit(180, 0);
    assertThat(count(draw(), RED)).isEqualTo(400);
    billboard.setEnabled(false);
    assertThat(count(draw(), RED)).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void aSpriteTurnsAboutItsPivotAndIsDrawnWhileThatIsOutOfView(Billboard.Mode mode) {
    billboard.setMode(mode);
    quad.gameObject().addComponent(Sprite.class).setPivot(new Vector2d(0, 0));
    quad.transform().setPosition(0, 0, 6);
    Quaterniond rotation = orbit(90, 0);

    Picture picture = draw();
    assertThat(count(picture, RED)).isEqualTo(200);
    assertThat(at(picture, -4.5, 1.5)).isEqualTo(RED);

    Vector3d corner = new Vector3d(0.5, 0.5, 0);
    PosedMesh.of(quad, scene.assets(), rotation).matrix().transformPosition(corner);
    assertThat(corner.distance(0, 2, 4)).isCloseTo(0, within(1e-9));
  }

  @ParameterizedTest
  @EnumSource(names = {"DIRECTIONAL", "POINT"})
  void itCastsItsWholeOutlineButNotOnItself(Light.Kind kind) {
    billboard.setMode(Billboard.Mode.UPRIGHT);
    quad.setUnlit(false).setColor(Color.WHITE).transform().setPosition(0, 1, 0);
    add(Mesh.PLANE, 0, 0, 0, 10);
    Light light = light().setKind(kind).setRange(0).setCastShadows(true);
    light.setIntensity(kind == Light.Kind.POINT ? 100 : 1);
    light.transform().setPosition(-8, 6, 0).lookAt(new Vector3d());

    // From the front the light grazes it, so as it is seen it would cast only a line.
    orbit(0, 30);
    Picture front = draw();
    assertThat(at(front, 1.8, 0.3)).isEqualTo(Color.BLACK);
    assertThat(at(front, 1.8, -0.3)).isEqualTo(Color.BLACK);
    assertThat(at(front, 1.8, -1.2).green()).isGreaterThan(0.3);

    orbit(-45, 0);
    Picture shadowed = draw();
    light.setCastShadows(false);
    Picture unshadowed = draw();
    assertThat(at(shadowed, 0.5, 1).green()).isGreaterThan(0.3);
    assertThat(largestDifference(shadowed, unshadowed)).isLessThan(0.02);
  }
}
