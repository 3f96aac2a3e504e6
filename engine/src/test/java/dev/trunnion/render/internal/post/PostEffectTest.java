package dev.trunnion.render.internal.post;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Problem;
import dev.trunnion.model.Material;
import dev.trunnion.model.Mesh;
import dev.trunnion.model.Shader;
import dev.trunnion.render.Camera;
import dev.trunnion.render.MeshMaterial;
import dev.trunnion.render.internal.RenderTestBase;
import dev.trunnion.schema.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PostEffectTest extends RenderTestBase {
  private static final Color GREEN = new Color(0, 1, 0);
  private static final Color BLUE = new Color(0, 0, 1);

  /** A red square at the top left, 8 metres ahead, on black. */
  @BeforeEach
  void addSquare() {
    darken();
    add(Mesh.QUAD, -2, 2, 2, 2).setUnlit(true).setColor(RED);
  }

  private void write(String name, String body) throws IOException {
    Files.writeString(folder.resolve(name), "void effect(inout Pixel p) {\n" + body + "\n}");
  }

  private Material addEffect(String name, String body) throws IOException {
    write(name, body);
    Material material = new Material().setShader(Shader.ref(name));
    List<AssetRef<Material>> all = new ArrayList<>(environment.postEffects());
    all.add(scene.assets().put(name + " material", material));
    environment.setPostEffects(all);
    return material;
  }

  private Color square() {
    return at(draw(), -2, 2);
  }

  @ParameterizedTest
  @CsvSource({"1, false", "0.5, false", "0.5, true", "1, true"})
  void effectsRunInOrderAtTheFullSize(double scale, boolean fxaa) throws IOException {
    environment.setRenderScale(scale).setFxaa(fxaa);
    addEffect("a.glsl", "p.color = p.color.brg;");
    addEffect("b.glsl", "p.color = colorAt(p.uv - vec2(40.0, 0.0) / p.size);");
    addEffect("c.glsl", "p.color.b = p.color.g * step(p.uv.y, 0.5);");
    assertThat(at(draw(), 2, 2)).isEqualTo(new Color(0, 1, 1));
    assertThat(square()).isEqualTo(Color.BLACK);
  }

  @ParameterizedTest
  @EnumSource
  void anEffectKnowsEachPixelsDepthAndPosition(Camera.Projection projection) throws IOException {
    // Both projections then show the square at one place.
    camera.setProjection(projection).setFov(Math.toDegrees(2 * Math.atan(5 / 8.0)));
    addEffect(
        "a.glsl",
        """
        p.color = vec3(abs(p.depth - 8.0) < 0.01, depthAt(vec2(0.9)) > 990.0,
            distance(p.position, vec3(-2, 2, 2)) < 0.1);""");
    assertThat(square()).isEqualTo(Color.WHITE);
  }

  @Test
  void anEffectFollowsItsParametersTexturesAndTheTime() throws IOException {
    Material material =
        addEffect("a.glsl", "p.color = params.tint * texture(mask, p.uv).rgb * step(0.05, p.time);")
            .setParam("tint", 0, 1, 0)
            .setPixelated(true)
            .setShaderTexture("mask", texture("mask.png", 1, 0x00ffff, 0));
    assertThat(square()).isEqualTo(Color.BLACK);
    scene.step(0.1);
    assertThat(square()).isEqualTo(GREEN);
    material.setParam("tint", 1, 0, 1);
    assertThat(square()).isEqualTo(BLUE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"p.colour = vec3(0.0);", "discard;"})
  void aFaultyEffectIsSkippedWithItsLineUntilItIsMended(String fault) throws IOException {
    addEffect("a.glsl", fault);
    addEffect("b.glsl", "p.color = p.color.brg;");
    draw();
    assertThat(square()).isEqualTo(GREEN);
    assertThat(warnings).singleElement().asString().startsWith("a.glsl:2:");

    write("a.glsl", "p.color = p.color.brg;");
    scene.assets().internals().reload(List.of("a.glsl"), () -> {});
    assertThat(square()).isEqualTo(BLUE);
  }

  @Test
  void aMaterialThatIsMissingOrNoEffectIsSkippedWithAWarning() {
    environment.setPostEffects(
        Arrays.asList(
            Material.ref("gone.material.json"), null, scene.assets().put("plain", new Material())));
    assertThat(square()).isEqualTo(RED);
    assertThat(warnings).extracting(Problem::file).containsExactly("gone.material.json", "plain");
  }

  @Test
  void aMeshWithAnEffectsMaterialIsAnError() throws IOException {
    addEffect("a.glsl", "");
    add(Mesh.CUBE, 0, 0, 0, 1)
        .gameObject()
        .addComponent(MeshMaterial.class)
        .setMaterial(environment.postEffects().get(0));
    draw();
    assertThat(warnings).singleElement().asString().contains("a.glsl", "postEffects");
  }
}
