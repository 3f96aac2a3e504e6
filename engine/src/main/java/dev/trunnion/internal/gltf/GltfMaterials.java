package dev.trunnion.internal.gltf;

import de.javagl.jgltf.model.MaterialModel;
import de.javagl.jgltf.model.TextureModel;
import de.javagl.jgltf.model.v2.MaterialModelV2;
import dev.trunnion.internal.gpu.Sampling;
import dev.trunnion.model.Texture;
import dev.trunnion.model.internal.EncodedImage;
import dev.trunnion.model.internal.Surface;
import java.nio.ByteBuffer;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/** A model's materials and textures. */
final class GltfMaterials {
  private static final int NEAREST = 9728;
  private static final int CLAMP_TO_EDGE = 33071;
  private static final int MIRRORED_REPEAT = 33648;

  private final IdentityHashMap<TextureModel, Texture> textures = new IdentityHashMap<>();
  private final IdentityHashMap<MaterialModel, Surface> surfaces = new IdentityHashMap<>();

  /** Reads them all, and adds the textures to the file's parts. */
  GltfMaterials(GltfFile file, Map<String, Object> parts) {
    Names names = new Names();
    for (TextureModel texture : file.model().getTextureModels()) {
      // A texture has no image when only an extension supplies one.
      if (texture.getImageModel() != null) {
        String part =
            "texture/"
                + names.next(
                    texture.getName() != null
                        ? texture.getName()
                        : texture.getImageModel().getName());
        textures.put(texture, read(file.path() + "#" + part, texture));
        parts.put(part, textures.get(texture));
      }
    }
    List<MaterialModel> materials = file.model().getMaterialModels();
    for (int i = 0; i < materials.size(); i++) {
      boolean unlit = GltfFile.extension(file.json().getMaterials().get(i), GltfFile.UNLIT) != null;
      surfaces.put(materials.get(i), read((MaterialModelV2) materials.get(i), unlit));
    }
  }

  /** Returns a primitive's material, or null if it has none. */
  @Nullable Surface surfaceOf(@Nullable MaterialModel material) {
    return surfaces.get(material);
  }

  /** Returns the set of texture coordinates that a material's colour uses. */
  static int uvSetOf(@Nullable MaterialModel material) {
    return material instanceof MaterialModelV2 v2 && v2.getBaseColorTexcoord() != null
        ? v2.getBaseColorTexcoord()
        : 0;
  }

  private Surface read(MaterialModelV2 material, boolean unlit) {
    return new Surface(
        new Vector4d(material.getBaseColorFactor()),
        textures.get(material.getBaseColorTexture()),
        material.getMetallicFactor(),
        material.getRoughnessFactor(),
        textures.get(material.getMetallicRoughnessTexture()),
        new Vector3d(material.getEmissiveFactor()),
        textures.get(material.getEmissiveTexture()),
        material.getAlphaMode() == MaterialModelV2.AlphaMode.MASK ? material.getAlphaCutoff() : 0,
        material.getAlphaMode() == MaterialModelV2.AlphaMode.BLEND,
        material.isDoubleSided(),
        unlit);
  }

  private static Texture read(String path, TextureModel texture) {
    ByteBuffer data = texture.getImageModel().getImageData();
    byte[] bytes = new byte[data.remaining()];
    data.duplicate().get(bytes);
    boolean smooth = !Objects.equals(texture.getMagFilter(), NEAREST);
    return new Texture(
        new EncodedImage(
            path, bytes, new Sampling(wrap(texture.getWrapS()), wrap(texture.getWrapT()), smooth)));
  }

  private static Sampling.Wrap wrap(@Nullable Integer mode) {
    if (Objects.equals(mode, CLAMP_TO_EDGE)) {
      return Sampling.Wrap.CLAMP;
    }
    return Objects.equals(mode, MIRRORED_REPEAT) ? Sampling.Wrap.MIRROR : Sampling.Wrap.REPEAT;
  }
}
