package dev.trunnion.render.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.model.Material;
import dev.trunnion.model.Mesh;
import dev.trunnion.model.Shader;
import dev.trunnion.model.Texture;
import dev.trunnion.model.internal.Srgb;
import dev.trunnion.render.Camera;
import dev.trunnion.render.Environment;
import dev.trunnion.render.Light;
import dev.trunnion.render.MeshMaterial;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.render.Picture;
import dev.trunnion.render.Sky;
import dev.trunnion.render.internal.RenderTestBase;
import dev.trunnion.schema.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.junit.jupiter.api.Test;

/** Specular, transmission, volume, clearcoat and sheen, against closed forms. */
class MaterialExtensionsTest extends RenderTestBase {
  private int materials;

  private MeshRenderer show(
      AssetRef<Mesh> mesh, double x, double z, double size, Material material) {
    MeshRenderer shown = add(mesh, x, 0, z, size);
    shown
        .gameObject()
        .addComponent(MeshMaterial.class)
        .setMaterial(scene.assets().put("m" + materials++, material));
    return shown;
  }

  private void evenSky(double brightness) {
    environment.sky().setKind(Sky.Kind.COLOR).setColor(Color.WHITE).setIntensity(brightness);
  }

  /** Black to the left of an x, and white to its right. */
  private void edgeAt(double x) {
    darken();
    add(Mesh.QUAD, x + 10, 0, -5, 20).setUnlit(true);
  }

  private static Material glass() {
    return new Material().setTransmission(1).setRoughness(0);
  }

  /** Glass that reflects nothing, so that all that shows has passed through it. */
  private static Material coatedGlass() {
    return glass().setSpecular(0);
  }

  private static double light(Picture picture, double x, double y) {
    return Srgb.toLinear(at(picture, x, y).green());
  }

  /** The sky is at half of white, so that a gain would show as well as a loss. */
  @Test
  void aWhiteFurnaceStaysWhite() {
    environment.setConserveEnergy(true);
    evenSky(0.5);
    MeshMaterial sphere =
        show(Mesh.SPHERE, 0, 0, 9, glass()).gameObject().getComponent(MeshMaterial.class);
    List<Material> all =
        List.of(
            new Material(),
            new Material().setMetallic(0.5),
            new Material().setMetallic(1),
            new Material().setIor(2.42),
            new Material().setIor(1),
            new Material().setSpecular(0.3).setMetallic(0.5),
            new Material().setClearcoat(1),
            new Material().setClearcoat(0.5).setClearcoatRoughness(1).setMetallic(0.5),
            new Material().setSheen(1).setSheenRoughness(0),
            new Material().setSheen(1).setSheenRoughness(1).setMetallic(1),
            glass(),
            glass().setTransmission(0.5),
            glass().setThickness(1).setIor(1.33).setClearcoat(1).setSheen(1));

    for (int i = 0; i < all.size(); i++) {
      sphere.setMaterial(scene.assets().put("furnace" + i, all.get(i)));
      for (double roughness : new double[] {0, 0.3, 0.6, 1}) {
        all.get(i).setRoughness(roughness);
        Picture picture = draw();
        // The sphere shows every angle of view.
        DoubleSummaryStatistics seen =
            IntStream.range(0, SIZE * SIZE)
                .mapToDouble(
                    pixel -> Srgb.toLinear(picture.colorAt(pixel % SIZE, pixel / SIZE).green()))
                .summaryStatistics();

        assertThat(List.of(seen.getMin(), seen.getMax()))
            .as("material %d at a roughness of %s", i, roughness)
            .allSatisfy(light -> assertThat(light).isBetween(0.49, 0.51));
      }
    }
  }

  @Test
  void theReflectanceHeadOnIsFresnels() {
    evenSky(1);
    Material black = new Material().setColor(Color.BLACK).setRoughness(0);
    show(Mesh.QUAD, 0, 0, 4, black);

    for (double ior : new double[] {1, 1.33, 1.5, 2.42, 4}) {
      black.setIor(ior);
      assertThat(light(draw(), 0, 0)).isCloseTo(Math.pow((ior - 1) / (ior + 1), 2), within(0.006));
    }
    black.setSpecular(0.5).setSpecularColor(new Color(0, 1, 0));
    Picture tinted = draw();
    assertThat(light(tinted, 0, 0)).isCloseTo(0.18, within(0.006));
    assertThat(Srgb.toLinear(at(tinted, 0, 0).red())).isLessThan(0.006);
  }

  @Test
  void aVolumeAbsorbsByBeersLawOverItsScaledThickness() {
    evenSky(1);
    Material tinted =
        coatedGlass()
            .setThickness(1)
            .setAttenuationColor(new Color(1, Srgb.fromLinear(0.5), 1))
            .setAttenuationDistance(2);
    MeshRenderer block = show(Mesh.CUBE, 0, 0, 4, tinted);

    for (double depth : new double[] {0.1, 1, 2, 6}) {
      block.transform().setScale(4, 4, depth);
      assertThat(light(draw(), 0, 0)).isCloseTo(Math.pow(0.5, depth / 2), within(0.006));
    }
  }

  @Test
  void aVolumeShiftsWhatIsBehindItBySnellsLaw() {
    edgeAt(0);
    Material slab = coatedGlass().setThickness(0.5);
    show(Mesh.QUAD, 0, 0, 8, slab).transform().rotateY(Math.PI / 4);
    double shift = -4 * Math.sin(Math.PI / 4 - Math.asin(Math.sin(Math.PI / 4) / 1.5));

    Picture picture = draw();
    assertThat(List.of(at(picture, -shift - 0.15, 0), at(picture, -shift + 0.15, 0)))
        .containsExactly(Color.BLACK, Color.WHITE);
  }

  @Test
  void aVolumeSeenHeadOnInPerspectiveMagnifies() {
    edgeAt(1.5);
    camera
        .setProjection(Camera.Projection.PERSPECTIVE)
        .setFov(Math.toDegrees(2 * Math.atan(1 / 3.0)));
    show(Mesh.QUAD, 0, 0, 8, coatedGlass().setThickness(5 / 8.0).setIor(2));
    // A slope of s before the glass is about s / 2 inside, so the edge is met at 10 s + 5 s / 2 =
    // 1.5.
    double edge = 15 * 1.5 / 12.5;

    Picture picture = draw();
    assertThat(List.of(at(picture, edge - 0.15, 0), at(picture, edge + 0.15, 0)))
        .containsExactly(Color.BLACK, Color.WHITE);
  }

  @Test
  void roughnessBlursUnlessTheIndexOfRefractionIsOne() {
    edgeAt(0);
    Material frosted = coatedGlass().setRoughness(1);
    show(Mesh.QUAD, 0, 0, 8, frosted);
    assertThat(light(draw(), -0.3, 0)).isBetween(0.2, 0.5);

    frosted.setIor(1);
    assertThat(light(draw(), -0.3, 0)).isZero();
  }

  @Test
  void whatIsNotToneMappedOrIsInFogLooksTheSameThroughClearGlass() {
    environment.setToneMapping(Environment.ToneMapping.NEUTRAL);
    environment.fog().setDensity(0.1).setColor(Color.WHITE);
    darken();
    add(Mesh.QUAD, 0, 0, -5, 20).setUnlit(true).setColor(RED);
    Picture without = draw();

    show(Mesh.QUAD, -2, 0, 3, coatedGlass());
    show(Mesh.QUAD, 2, 0, 3, coatedGlass().setThickness(0.1));
    assertThat(largestDifference(draw(), without)).isLessThan(0.005);
  }

  @Test
  void blendedMeshesShowBehindAndBeforeGlass() {
    darken();
    add(Mesh.QUAD, -2, 0, -2, 1).setUnlit(true).setTransparent(true);
    add(Mesh.QUAD, 2, 0, 2, 1).setUnlit(true).setTransparent(true).setColor(RED);
    show(Mesh.QUAD, 0, 0, 8, coatedGlass().setThickness(0.1));
    // Between that volume and a pane, and so not in the copy.
    add(Mesh.QUAD, 0, 0, 3, 1).setUnlit(true).setTransparent(true);
    show(Mesh.QUAD, 0, 4, 8, coatedGlass());

    Picture picture = draw();
    assertThat(List.of(at(picture, -2, 0), at(picture, 0, 0), at(picture, 2, 0)))
        .containsExactly(Color.WHITE, Color.WHITE, RED);
  }

  @Test
  void clearGlassCastsNoShadowButItsOpaquePartsDo() throws IOException {
    darken();
    light().transform().rotateY(Math.PI / 4);
    add(Mesh.QUAD, 0, 0, 0, 10);
    Material pane = glass().setPixelated(true);
    show(Mesh.QUAD, 2, 4, 2, pane);
    Picture clear = draw();
    assertThat(List.of(light(clear, -2.5, 0), light(clear, -1.5, 0)))
        .allMatch(light -> light > 0.7);

    pane.setTransmissionTexture(texture("half.png", 2, 0x000000, 0xff0000));
    Picture leaded = draw();
    assertThat(light(leaded, -2.5, 0)).isZero();
    assertThat(light(leaded, -1.5, 0)).isGreaterThan(0.7);
  }

  @Test
  void aLightBehindFrostedGlassMakesItGlow() {
    darken();
    light().transform().rotateY(Math.PI);
    Material shade = coatedGlass().setRoughness(1);
    show(Mesh.QUAD, 0, 0, 4, shade);
    // At an alpha of 1, GGX's distribution is 1 and its visibility head-on a quarter.
    assertThat(light(draw(), 0, 0)).isCloseTo(0.25, within(0.01));

    shade.setRoughness(0);
    assertThat(light(draw(), 0, 0)).isZero();
  }

  @Test
  void aClearcoatAddsItsOwnHighlightAndDimsTheGlowBelow() {
    darken();
    Material paint = new Material().setColor(Color.BLACK).setSpecular(0).setClearcoat(1);
    show(Mesh.QUAD, 0, 0, 4, paint.setEmissive(Color.WHITE));
    assertThat(light(draw(), 0, 0)).isCloseTo(0.96, within(0.01));

    light();
    paint.setEmissive(Color.BLACK).setClearcoatRoughness(0.5);
    assertThat(light(draw(), 0, 0)).isCloseTo(0.04 / (4 * Math.pow(0.5, 4)), within(0.005));
  }

  /**
   * By reciprocity, what one light shows from all sides adds up to the albedo under an even sky.
   */
  @Test
  void aSheenReflectsAsMuchOfALightAsOfTheSky() {
    Material velvet =
        new Material().setColor(Color.BLACK).setSpecular(0).setSheen(1).setSheenRoughness(0.8);
    MeshRenderer cloth = show(Mesh.QUAD, 0, 0, 9, velvet);
    evenSky(1);
    double albedo = light(draw(), 0, 0);

    darken();
    Light lamp = light();
    int steps = 16;
    double sum = 0;
    for (int step = 0; step < steps; step++) {
      double cosine = (step + 0.5) / steps;
      cloth.transform().setRotation(new Quaterniond().rotationY(Math.acos(cosine)));
      lamp.transform().setRotation(cloth.transform().rotation());
      sum += light(draw(), 0, 0) * 2 * cosine / steps;
    }
    assertThat(albedo).isGreaterThan(0.05).isCloseTo(sum, within(0.02));
  }

  @Test
  void mapsPastTheSamplersAreLeftOutByName() throws IOException {
    darken();
    AssetRef<Texture> white = texture("white.png", 1, 0xffffff);
    Files.writeString(
        folder.resolve("a.glsl"),
        "void surface(inout Surface s) { s.emissive = texture(own, s.uv).rgb; }");
    Material material =
        glass()
            .setClearcoat(1)
            .setSheen(1)
            .setThickness(1)
            .setTexture(white)
            .setTransmissionTexture(white)
            .setThicknessTexture(white)
            .setSpecularTexture(white)
            .setSpecularColorTexture(white)
            .setClearcoatTexture(white)
            .setClearcoatRoughnessTexture(white)
            .setClearcoatNormalTexture(texture("flat.png", 1, 0x8080ff))
            .setSheenColorTexture(white)
            .setSheenRoughnessTexture(white);
    show(Mesh.QUAD, 0, 0, 4, material);
    draw();
    assertThat(warnings).isEmpty();

    material
        .setShader(Shader.ref("a.glsl"))
        .setShaderTexture("own", texture("red.png", 1, 0xff0000));
    Color glow = at(draw(), 0, 0);
    assertThat(warnings)
        .singleElement()
        .asString()
        .contains("without these: clearcoat roughness, sheen roughness;");
    assertThat(List.of(glow.red() > 0.9, glow.green() == 0)).containsOnly(true);
  }

  @Test
  void valuesOutOfRangeAreRefused() {
    assertThatThrownBy(() -> new Material().setIor(0.5))
        .hasMessageContaining("ior must be at least 1");
    assertThatThrownBy(() -> new Material().setTransmission(2))
        .hasMessageContaining("transmission");
    assertThatThrownBy(() -> new Material().setAttenuationDistance(0))
        .hasMessageContaining("attenuationDistance");
  }
}
