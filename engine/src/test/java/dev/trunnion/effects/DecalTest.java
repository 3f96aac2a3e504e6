package dev.trunnion.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.model.Mesh;
import dev.trunnion.model.Texture;
import dev.trunnion.render.Camera;
import dev.trunnion.render.Light;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.render.Picture;
import dev.trunnion.render.internal.RenderTestBase;
import dev.trunnion.schema.Color;
import java.io.IOException;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DecalTest extends RenderTestBase {
  private static final Color GREEN = new Color(0, 1, 0);
  private static final Color BLUE = new Color(0, 0, 1);

  private MeshRenderer wall;
  private AssetRef<Texture> plain;

  @BeforeEach
  void addABlueWall() throws IOException {
    darken();
    wall = add(Mesh.QUAD, 0, 0, 0, 40).setColor(BLUE).setUnlit(true);
    plain = texture("plain.png", 1, 0xFFFFFF);
  }

  private Decal decal(Color color, double size) {
    return world
        .createGameObject("Decal")
        .addComponent(Decal.class)
        .setTexture(plain)
        .setColor(color)
        .setUnlit(true)
        .setSize(new Vector3d(size));
  }

  @ParameterizedTest
  @CsvSource({"0, 4, 1", "0, 30, 1", "1e6, 4, 1", "0, 4, -1"})
  void thePictureLiesUprightInItsBoxAlsoFromInsideFarAwayAndMirrored(
      double away, double depth, double mirror) throws IOException {
    Decal decal = decal(Color.WHITE, 4).setSize(new Vector3d(4, 4, depth));
    decal.setTexture(texture("corners.png", 2, 0xFF0000, 0xFF00, 0xFF00, 0xFF00));
    decal.transform().setPosition(away, 0, away).setScale(mirror, 1, 1);
    wall.transform().setPosition(away, 0, away);
    camera.transform().setPosition(away, 0, away + 10);

    Picture picture = draw();

    assertThat(count(picture, BLUE)).isEqualTo(SIZE * SIZE - 40 * 40);
    assertThat(at(picture, -1.5 * mirror, 1.5)).isEqualTo(RED);
    assertThat(at(picture, 1.5 * mirror, 1.5)).isEqualTo(GREEN);
  }

  @ParameterizedTest
  @EnumSource
  void itIsLitShadowedAndFoggedAsASurfaceOfItsColour(Camera.Projection projection) {
    Color paint = new Color(0.3, 0.7, 0.4);
    camera.setProjection(projection);
    environment.setMsaa(1);
    environment.fog().setDensity(0.03).setColor(Color.WHITE);
    wall.setUnlit(false).setColor(paint).transform().rotateY(0.4);
    add(Mesh.QUAD, 7, 0, 5, 2).setUnlit(true);
    light().setIntensity(0.5).transform().rotateY(0.9);
    light().setKind(Light.Kind.POINT).setIntensity(3).transform().setPosition(-2, 2, 4);
    Picture painted = draw();

    wall.setColor(BLUE);
    decal(paint, 60).setUnlit(false).setDepthFade(0);
    Picture projected = draw();

    assertThat(at(painted, 0.6, 0).green()).isLessThan(at(painted, 0.6, -2).green() - 0.04);
    assertThat(largestDifference(painted, projected)).isLessThan(0.01);

    // With MSAA, a shadow's edge may move by part of a pixel.
    environment.setMsaa(4);
    Picture multisampled = draw();
    for (double y : new double[] {0, -2}) {
      assertThat(at(multisampled, 0.6, y).green())
          .isCloseTo(at(painted, 0.6, y).green(), within(0.01));
    }
  }

  @Test
  void inTheDarkOnlyItsGlowShows() {
    Decal decal = decal(Color.WHITE, 4).setUnlit(false);
    assertThat(at(draw(), 0, 0)).isEqualTo(Color.BLACK);
    decal.setEmissive(GREEN);
    assertThat(at(draw(), 0, 0)).isEqualTo(GREEN);
  }

  /** Half of the light is 0.735 in sRGB. */
  @ParameterizedTest
  @CsvSource({
    "59, 0, 1",
    "70.3, 0, 0.735",
    "81, 0, 0",
    "0, 1.4, 1",
    "0, 1.75, 0.735",
    "0, -2.1, 0"
  })
  void itFadesByAngleAndTowardsTheEnds(double degrees, double z, double green) {
    environment.setMsaa(1);
    decal(GREEN, 4).transform().setPosition(0, 0, z).rotateY(Math.toRadians(degrees));

    assertThat(at(draw(), 0, 0).green()).isCloseTo(green, within(0.02));
  }

  @Test
  void silhouettesBeforeItAndOfItAreAntialiasedAsAMeshsAre() {
    wall.setColor(GREEN).transform().setScale(6).rotateZ(0.3);
    add(Mesh.QUAD, 0, 0, -5, 40).setColor(RED).setUnlit(true);
    add(Mesh.SPHERE, 0.5, 0, 5, 3).setColor(RED).setUnlit(true);
    Picture painted = draw();

    wall.setColor(BLUE);
    decal(GREEN, 1).setSize(new Vector3d(20, 20, 1));
    Picture projected = draw();

    // The wall's corners are thinner than the copy of the depth can show.
    assertThat(
            IntStream.range(0, SIZE * SIZE)
                .filter(
                    i ->
                        !painted
                            .colorAt(i % SIZE, i / SIZE)
                            .equals(projected.colorAt(i % SIZE, i / SIZE)))
                .count())
        .isLessThanOrEqualTo(8);
  }

  @Test
  void aBoxThinnerThanAPixelStillCoversASlope() {
    wall.transform().rotateX(Math.PI / 3);
    decal(GREEN, 1).setSize(new Vector3d(4, 4, 0.01)).transform().rotateX(Math.PI / 3);

    assertThat(at(draw(), 0, 0)).isEqualTo(GREEN);
  }

  @Test
  void aStepInDepthDoesNotBlurThePicture() throws IOException {
    environment.setMsaa(1);
    wall.transform().setPosition(0, 0, -8);
    add(Mesh.QUAD, 0.15, 0.15, 0, 3).setUnlit(true).transform().rotateZ(0.3);
    int[] greenFramedInRed =
        IntStream.range(0, 64 * 64)
            .map(i -> i % 64 < 8 || i % 64 > 55 ? 0xFF0000 : 0xFF00)
            .toArray();
    Decal decal = decal(Color.WHITE, 30).setTexture(texture("frame.png", 64, greenFramedInRed));
    decal.transform().setPosition(0, 0, -2).rotateX(0.7);

    assertThat(count(draw(), GREEN)).isEqualTo(SIZE * SIZE);
  }

  @Test
  void aHigherSortOrderCovers() {
    Decal first = decal(RED, 4).setSortOrder(1);
    decal(GREEN, 4);
    assertThat(at(draw(), 0, 0)).isEqualTo(RED);
    first.setSortOrder(-1);
    assertThat(at(draw(), 0, 0)).isEqualTo(GREEN);
  }

  @Test
  void hundredsOfTwoTexturesTakeTwoBatchesAndNoneOutOfView() {
    draw();
    draw();
    long without = renderer.counters.drawCalls;
    for (int i = 0; i < 500; i++) {
      decal(RED, 0.2)
          .setTexture(i % 2 == 0 ? plain : null)
          .transform()
          .setPosition(i / 100.0, 0, 0);
    }
    draw();
    assertThat(renderer.counters.drawCalls).isEqualTo(without + 2 * 2);

    camera.transform().setPosition(0, 10, 10);
    draw();
    assertThat(renderer.counters.drawCalls).isEqualTo(without);
  }

  @Test
  void withNoSetUpItShowsOnAWhiteWall() {
    wall.setColor(Color.WHITE).setUnlit(false);
    light();
    Picture before = draw();
    world.createGameObject("Decal").addComponent(Decal.class);

    assertThat(largestDifference(before, draw())).isGreaterThan(0.2);
  }

  @Test
  void placedOnAFloorItProjectsDown() {
    Decal decal = decal(RED, 1).placeOn(new Vector3d(1, 2, 3), new Vector3d(0, 1, 0));

    assertThat(decal.transform().forward().distance(0, -1, 0)).isLessThan(1e-9);
    assertThat(decal.transform().worldPosition()).isEqualTo(new Vector3d(1, 2, 3));
    assertThatThrownBy(() -> decal.setSize(new Vector3d(1, 1, 0)))
        .hasMessageContaining("size must be more than 0");
  }
}
