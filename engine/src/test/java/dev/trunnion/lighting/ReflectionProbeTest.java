package dev.trunnion.lighting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.trunnion.model.Mesh;
import dev.trunnion.render.Camera;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.render.Picture;
import dev.trunnion.schema.Color;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ReflectionProbeTest extends LightingTestBase {
  private static final Color BLUE = new Color(0, 0, 1);

  private ReflectionProbe probe(double x, double size) {
    ReflectionProbe probe = world.createGameObject("Probe").addComponent(ReflectionProbe.class);
    probe.transform().setPosition(x, 0, 0);
    return probe.setSize(size, size, size).setResolution(64);
  }

  /** Adds a mirror that faces +Z, and that no bake sees. */
  private MeshRenderer mirror(double x, double z, double size) {
    return add(Mesh.QUAD, x, 0, z, size).setMetallic(1).setRoughness(0);
  }

  @Test
  void aMirrorShowsAnEdgeOnTheWallWhereItReallyIs() {
    room(8, 0.2, BLUE).forEach(wall -> wall.setUnlit(true));
    // It covers the wall behind the camera from x = 2 on.
    slab(new Vector3d(3, 0, 4), new Vector3d(2, 8, 0.02), RED).setUnlit(true);
    probe(0, 8).setResolution(128);
    bake();
    mirror(0, -3, 8);
    Picture picture = draw();
    // By way of the mirror that wall is 10 m away, so the edge is 10 pixels right of the middle.
    // Without the projection it would be 25.
    assertThat(lightAt(picture, 57, 50).z).isGreaterThan(0.9);
    assertThat(lightAt(picture, 63, 50).x).isGreaterThan(0.9);
  }

  @Test
  void theSkyShowsThroughAnOpeningAndCanChangeAfterTheBake() {
    room(8, 0.2, Color.BLACK).get(5).setEnabled(false);
    probe(0, 8);
    bake();
    mirror(0, -3, 8);
    environment.sky().setColor(RED);
    Picture picture = draw();
    assertThat(lightAt(picture, 50, 50).distance(1, 0, 0)).isLessThan(0.05);
    assertThat(lightAt(picture, 5, 50).length()).isLessThan(0.05);
  }

  @Test
  void twoProbesBlendWhereTheirBoxesMeet() {
    slab(new Vector3d(-4, 0, 4), new Vector3d(8, 8, 0.1), RED).setUnlit(true);
    probe(-4, 8).setBlend(2);
    probe(4, 8).setBlend(2).setIntensity(0);
    darken();
    slab(new Vector3d(4, 0, 4), new Vector3d(8, 8, 0.1), RED).setUnlit(true);
    bake();
    mirror(0, -3, 12);
    camera.setProjection(Camera.Projection.ORTHOGRAPHIC);
    Picture picture = draw();
    assertThat(lightAt(picture, 25, 50).x).isCloseTo(1, within(0.05));
    assertThat(lightAt(picture, 50, 50).x).isCloseTo(0.5, within(0.05));
    assertThat(lightAt(picture, 75, 50).x).isCloseTo(0, within(0.05));
    assertThat(
            IntStream.range(25, 75)
                .mapToDouble(x -> lightAt(picture, x, 50).x - lightAt(picture, x + 1, 50).x))
        .allMatch(step -> Math.abs(step) < 0.08);
  }
}
