package dev.trunnion.render.internal.shader;

import dev.trunnion.asset.internal.Resources;
import dev.trunnion.gpu.internal.Program;
import dev.trunnion.gpu.internal.UniformBlock;
import java.util.List;

/**
 * Loads and links GLSL, and defines the texture units and uniform block bindings that all programs
 * agree on.
 */
public final class Shaders {
  /**
   * Starts every global name of the engine's shaders. A custom shader is compiled with them, in one
   * namespace.
   */
  static final String PREFIX = "engine_";

  /** Units 0 to 4 are a material's maps, and these four follow them for a custom shader's own. */
  public static final int FIRST_CUSTOM_UNIT = 5;

  public static final int SKY_LIGHT_UNIT = 9;
  public static final int SUN_SHADOWS_UNIT = 10;
  public static final int LOCAL_SHADOWS_UNIT = 11;
  public static final int INSTANCE_TRANSFORMS_UNIT = 12;
  public static final int INSTANCE_MATERIALS_UNIT = 13;
  public static final int PARAMS_UNIT = 14;
  public static final int PANORAMA_UNIT = 15;
  public static final int SCENE_COLOR_UNIT = 16;
  public static final int PASS_UNIT = 17;
  public static final int POSES_UNIT = 18;
  public static final int MORPHS_UNIT = 19;
  public static final int SCENE_DEPTH_UNIT = 20;
  public static final int PROBE_LIGHT_UNIT = 21;
  public static final int PROBE_DEPTH_UNIT = 22;
  public static final int AMBIENT_OCCLUSION_UNIT = 23;

  /**
   * This and the next are for the maps of a material's extensions, as are any of 0 to 8 that it
   * leaves free.
   */
  public static final int FIRST_EXTENSION_UNIT = 24;

  public static final int REFRACTED_SCENE_UNIT = 26;
  public static final int IMAGE_UNIT = 27;
  public static final int LUT_UNIT = 28;

  private static final List<String> SAMPLERS_BY_UNIT =
      List.of(
          "colorMap",
          "metallicRoughnessMap",
          "normalMap",
          "occlusionMap",
          "emissiveMap",
          "",
          "",
          "",
          "",
          "skyLightMap",
          "sunShadowMaps",
          "localShadowMaps",
          "instanceTransforms",
          "instanceMaterials",
          "paramRows",
          "panorama",
          "sceneColor",
          "passTexture",
          "poses",
          "morphs",
          "sceneDepth",
          "probeLight",
          "probeDepths",
          "ambientOcclusion",
          "",
          "",
          "refractedScene",
          "image",
          "lut");

  private static final List<String> BLOCKS_BY_BINDING =
      List.of(
          "View",
          "Atmosphere",
          "DirectionalLights",
          "Cascades",
          "LocalLights",
          "LightCulling",
          "LocalShadows",
          "Probes");

  private Shaders() {}

  public static UniformBlock block(String name, int vec4s) {
    return new UniformBlock(BLOCKS_BY_BINDING.indexOf(name), vec4s);
  }

  /** Returns the text of some of this package's GLSL files, one after the other. */
  static String text(String... resources) {
    StringBuilder text = new StringBuilder();
    for (String resource : resources) {
      text.append(text(Shaders.class, resource));
    }
    return text.toString();
  }

  /** Returns the text of a GLSL file in the package of {@code owner}. */
  static String text(Class<?> owner, String resource) {
    return "#line 1\n" + Resources.textOf(owner, resource);
  }

  static Program link(Program.Source source) {
    Program program = new Program(source);
    program.use();
    SAMPLERS_BY_UNIT.stream()
        .filter(name -> !name.isEmpty())
        .forEach(name -> program.set(PREFIX + name, SAMPLERS_BY_UNIT.indexOf(name)));
    BLOCKS_BY_BINDING.forEach(
        name -> program.bindBlock(PREFIX + name, BLOCKS_BY_BINDING.indexOf(name)));
    return program;
  }
}
