package dev.trunnion.render.internal.post;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.trunnion.model.Mesh;
import dev.trunnion.model.internal.Srgb;
import dev.trunnion.render.Camera;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.render.Picture;
import dev.trunnion.render.internal.RenderTestBase;
import dev.trunnion.schema.Color;
import org.joml.Quaterniond;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class AmbientOcclusionTest extends RenderTestBase {
  /** An even white light, and a wide white floor that is seen from 45 degrees above. */
  @BeforeEach
  void addFloor() {
    darken();
    environment.setAmbientColor(Color.WHITE).setAmbientOcclusion(1).setMsaa(1);
    camera.transform().setPosition(0, 7, 7).setRotation(new Quaterniond().rotateX(-Math.PI / 4));
    add(Mesh.PLANE, 0, 0, 0, 4000).setRoughness(1);
  }

  /** Adds a wall that rises from the floor through the middle of the picture. */
  private MeshRenderer addWall() {
    return add(Mesh.QUAD, 0, 0, 0, 100).setRoughness(1);
  }

  private double largestChange() {
    Picture with = draw();
    environment.setAmbientOcclusion(0);
    return largestDifference(with, draw());
  }

  private double lightAtTheWallsFoot() {
    return Srgb.toLinear(draw().colorAt(SIZE / 2, SIZE / 2 + 1).green());
  }

  @ParameterizedTest
  @CsvSource({"ORTHOGRAPHIC, 0.1", "PERSPECTIVE, 0.1", "PERSPECTIVE, 0.005"})
  void aFlatFloorIsNotDarkenedUpToTheHorizon(Camera.Projection projection, double near) {
    camera.setProjection(projection).setNear(near);
    camera.transform().setRotation(new Quaterniond().rotateX(-0.4).rotateZ(0.3));
    environment.setAmbientOcclusion(4).setAmbientOcclusionRadius(5);
    assertThat(largestChange()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void aWallHidesHalfTheLightAtItsFootAndNoneBeyondTheRadius(Camera.Projection projection) {
    camera.setProjection(projection);
    environment.setAmbientOcclusionRadius(2.5);
    addWall();
    renderer.update();
    Picture picture = renderer.capture(200, 400);
    assertThat(Srgb.toLinear(picture.colorAt(100, 200).green())).isCloseTo(0.5, within(0.08));
    assertThat(picture.colorAt(100, 360).green()).isCloseTo(1, within(0.01));
  }

  @Test
  void aCreaseIsEvenAlongItsLength() {
    addWall();
    Picture picture = draw();
    for (int y = 40; y < 60; y++) {
      for (int x = 40; x < 48; x++) {
        assertThat(picture.colorAt(x, y).green())
            .isCloseTo(picture.colorAt(39, y).green(), within(0.005));
      }
    }
  }

  @Test
  void whatFloatsFarInFrontHasNoHalo() {
    add(Mesh.CUBE, 0, 4, 4, 2);
    assertThat(largestChange()).isLessThan(0.01);
  }

  @Test
  void directLightIsNotDarkened() {
    environment.setAmbientColor(Color.BLACK);
    light().transform().setRotation(new Quaterniond().rotateX(-1));
    addWall();
    assertThat(lightAtTheWallsFoot()).isGreaterThan(0.5);
    assertThat(largestChange()).isZero();
  }

  @Test
  void aTransparentWallOccludesNothing() {
    addWall().setTransparent(true).setColor(new Color(1, 1, 1, 0.9));
    assertThat(largestChange()).isZero();
  }

  @Test
  void theRenderScaleDoesNotMoveIt() {
    addWall();
    double unscaled = lightAtTheWallsFoot();
    environment.setRenderScale(2);
    assertThat(lightAtTheWallsFoot()).isCloseTo(unscaled, within(0.08));
  }
}
