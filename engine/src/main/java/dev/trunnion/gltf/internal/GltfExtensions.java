package dev.trunnion.gltf.internal;

import static dev.trunnion.gltf.internal.GltfFile.orEmpty;

import de.javagl.jgltf.impl.v2.GlTF;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.asset.internal.ImportedFile;
import java.util.Set;
import java.util.stream.Stream;

/** Which of glTF's extensions are read, which are imported, and which can be done without. */
final class GltfExtensions {
  static final String LIGHTS = "KHR_lights_punctual";
  static final String UNLIT = "KHR_materials_unlit";
  static final String EMISSIVE_STRENGTH = "KHR_materials_emissive_strength";
  static final String IOR = "KHR_materials_ior";
  static final String SPECULAR = "KHR_materials_specular";
  static final String TRANSMISSION = "KHR_materials_transmission";
  static final String VOLUME = "KHR_materials_volume";
  static final String CLEARCOAT = "KHR_materials_clearcoat";
  static final String SHEEN = "KHR_materials_sheen";
  static final String TEXTURE_TRANSFORM = "KHR_texture_transform";

  private static final Set<String> READ =
      Set.of(
          LIGHTS,
          UNLIT,
          EMISSIVE_STRENGTH,
          IOR,
          SPECULAR,
          TRANSMISSION,
          VOLUME,
          CLEARCOAT,
          SHEEN,
          TEXTURE_TRANSFORM,
          "KHR_mesh_quantization",
          ImportedFile.LODS_EXTENSION);

  /** The importer replaces these by plain glTF. */
  private static final Set<String> IMPORTED =
      Set.of(
          "KHR_draco_mesh_compression",
          "EXT_meshopt_compression",
          "KHR_meshopt_compression",
          "KHR_texture_basisu",
          "EXT_texture_webp",
          "EXT_mesh_gpu_instancing",
          "KHR_materials_pbrSpecularGlossiness");

  private GltfExtensions() {}

  /** Where there is no importer, a model that can do without one is read as it is. */
  static boolean needImport(String path, GlTF json, Assets assets) {
    return orEmpty(json.getExtensionsRequired()).stream().anyMatch(IMPORTED::contains)
        || (orEmpty(json.getExtensionsUsed()).stream().anyMatch(IMPORTED::contains)
            && assets.exists(path + ImportedFile.ENDING));
  }

  /** A material's extension only changes how a model looks, so it is never a reason to refuse. */
  static void check(String path, GlTF json, Assets assets) {
    for (String name : orEmpty(json.getExtensionsRequired())) {
      if (!READ.contains(name) && !name.matches("\\w+_materials_\\w+")) {
        throw new LoadException(
            new Problem(
                path,
                "the model requires " + name + ", which is not supported; export it without that"));
      }
    }
    Stream.concat(
            orEmpty(json.getExtensionsUsed()).stream(),
            orEmpty(json.getExtensionsRequired()).stream())
        .filter(name -> !READ.contains(name))
        .map(
            name -> "the extension " + name + " is not supported, so the model is shown without it")
        .forEach(message -> assets.warn(new Problem(path, message)));
  }
}
