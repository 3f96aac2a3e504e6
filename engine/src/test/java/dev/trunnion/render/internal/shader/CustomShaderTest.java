package dev.trunnion.render.internal.shader;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.model.Material;
import dev.trunnion.model.Mesh;
import dev.trunnion.model.Shader;
import dev.trunnion.render.MeshMaterial;
import dev.trunnion.render.Picture;
import dev.trunnion.render.internal.RenderTestBase;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CustomShaderTest extends RenderTestBase {
  /** The globals of the first release's shaders, which a custom shader could always declare too. */
  private static final List<String> RELEASED_GLOBALS =
      List.of(
          """
      Atmosphere BRIGHTEST CASCADES Cascade Cascades DIELECTRIC_REFLECTANCE LampShadows
      Lamps MOST_LAMPS MOST_LAMP_LAYERS MOST_SUNS PI SLABS SMOOTHEST Shading Slabs Suns
      View ambient cascadeCount cascades cofactorsOf color colorMap deform distances
      emissiveMap eyeCoarse eyeFine faceNormal fogAt fogColor fragment fromLamp fromLamps
      fromSuns ground horizon jointWeights joints lampMatrices lamplit lamps lifted litIn
      localShadowMaps looks main materialColor materialEmissive materialFactors
      materialFinish metallicRoughnessMap mirroring morphRow morphVertices morphs
      normalMap occlusionMap paramRows perPixel places plainSky poses readMap readSurface
      reflected restNormal restPosition restTangent secondUv shade skyForm skyLight
      skyLightMap slabForm slabs slot sunCount sunShadowMaps sunlit suns toClip towardsSky
      uv uvTransforms vColor vFrame vGlow vLocalPosition vMappedGlow vNormal vParamRow
      vPosition vTangent vUvs viewAxis zenith"""
              .split("\\s+"));

  /** Comments, directives, parentheses, and the innermost braces that are not a uniform block's. */
  private static final Pattern INNER =
      Pattern.compile("//.*|#.*|\\([^()]*\\)|(?<!uniform \\w{1,40} )\\{[^{}]*}");

  /** Returns the top-level names of the engine's shaders that a custom shader is compiled with. */
  private static List<String> engineGlobals() {
    String outline =
        Shaders.text(
                "view.glsl",
                "data-texture.glsl",
                "mesh.vert.glsl",
                "atmosphere.glsl",
                "shadows.glsl",
                "maps.glsl",
                "brdf.glsl",
                "lighting.glsl",
                "specular.glsl",
                "transmission.glsl",
                "sheen.glsl",
                "clearcoat.glsl",
                "shading.glsl",
                "mesh.frag.glsl")
            .replaceAll("//.*", "");
    for (String before = ""; !before.equals(outline); ) {
      before = outline;
      outline = INNER.matcher(outline).replaceAll("@");
    }
    return Pattern.compile("\\w +([A-Za-z]\\w*) *(?=[;=\\[@{])")
        .matcher(outline)
        .results()
        .map(found -> found.group(1))
        .distinct()
        .toList();
  }

  private Material show(String glsl) throws IOException {
    Files.writeString(folder.resolve("a.glsl"), glsl);
    Material material = new Material().setShader(Shader.ref("a.glsl"));
    add(Mesh.QUAD, 0, 0, 0, 2)
        .gameObject()
        .addComponent(MeshMaterial.class)
        .setMaterial(scene.assets().put("m", material));
    darken();
    return material;
  }

  private void assertDrawsRed() {
    Picture picture = draw();
    assertThat(warnings).isEmpty();
    assertThat(at(picture, 0, 0)).isEqualTo(RED);
  }

  @Test
  void everyGlobalOfTheEngineHasItsPrefix() {
    assertThat(engineGlobals())
        .contains("engine_View", "engine_viewProjection", "engine_shade", "engine_PI")
        .allMatch(name -> name.matches("main|engine_(?!user_).+"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "float %s = 1.0;",
        "const float %s = 1.0;",
        "uniform float %s = 1.0;",
        "float %s() { return 1.0; }",
        "#define %s 1.0"
      })
  void aShaderMayDeclareAnyNameThatTheEngineHasOrHad(String declaration) throws IOException {
    List<String> keywords = Stream.of(ShaderVariantCache.Feature.values()).map(Enum::name).toList();
    List<String> names =
        Stream.of(
                RELEASED_GLOBALS, engineGlobals(), keywords, List.of("engine_user_main", "own_PI"))
            .flatMap(List::stream)
            .filter(name -> !name.equals("engine_param"))
            .distinct()
            .toList();
    String call = declaration.contains("()") ? "()" : "";
    show(
        names.stream().map(declaration::formatted).collect(Collectors.joining("\n"))
            + "\nvoid surface(inout Surface s) { s.emissive.r = "
            + names.stream().map(name -> name + call).collect(Collectors.joining(" * "))
            + "; }");

    assertDrawsRed();
  }

  @ParameterizedTest
  @ValueSource(strings = {"colorMap", "slot", "main", "engine_colorMap", "engine_none"})
  void aTextureAndAParameterMayHaveAnyName(String name) throws IOException {
    show("void surface(inout Surface s) { s.emissive = params.%1$s * texture(%1$s, s.uv).rgb; }"
            .formatted(name))
        .setTexture(texture("blue.png", 1, 0x0000ff))
        .setParam(name, 1, 0, 1)
        .setShaderTexture(name, texture("yellow.png", 1, 0xffff00));

    assertDrawsRed();
  }

  @Test
  void everyNameThatTheManualPromisesIsThere() throws IOException {
    show("""
        void surface(inout Surface s) {
          vec3 read = vec3(s.uv, s.time) + s.position + s.localPosition + s.toEye + s.normal;
          s.color = 0.0 * read;
          s.alpha = s.metallic = s.roughness = s.occlusion = 1.0;
          s.emissive = linear(params.glow);
        }
        """)
        .setParam("glow", 1, 0, 0);

    assertDrawsRed();
  }

  @Test
  void anErrorGivesAReservedNameAsItWasWritten() throws IOException {
    show("void surface(inout Surface s) {\n  s.alpha = engine_PI;\n}");
    draw();

    assertThat(warnings)
        .singleElement()
        .asString()
        .startsWith("a.glsl:2:")
        .contains("engine_PI")
        .doesNotContain("user_");
  }
}
