package dev.trunnion.gltf.internal;

import static dev.trunnion.gpu.internal.GlConstants.GL_CLAMP_TO_EDGE;
import static dev.trunnion.gpu.internal.GlConstants.GL_LINEAR;
import static dev.trunnion.gpu.internal.GlConstants.GL_LINEAR_MIPMAP_LINEAR;
import static dev.trunnion.gpu.internal.GlConstants.GL_LINEAR_MIPMAP_NEAREST;
import static dev.trunnion.gpu.internal.GlConstants.GL_MIRRORED_REPEAT;
import static dev.trunnion.gpu.internal.GlConstants.GL_NEAREST;
import static dev.trunnion.gpu.internal.GlConstants.GL_NEAREST_MIPMAP_LINEAR;
import static dev.trunnion.gpu.internal.GlConstants.GL_NEAREST_MIPMAP_NEAREST;
import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.Image;
import de.javagl.jgltf.impl.v2.Material;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.Sampler;
import de.javagl.jgltf.impl.v2.TextureInfo;
import dev.trunnion.gpu.internal.Mipmaps;
import dev.trunnion.gpu.internal.SamplerState;
import dev.trunnion.gpu.internal.Wrap;
import dev.trunnion.model.Material.AlphaMode;
import dev.trunnion.model.Texture;
import dev.trunnion.model.internal.EncodedImage;
import dev.trunnion.model.internal.ResolvedMaterial;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** Reads a glTF file's materials, textures and samplers. */
final class GltfMaterials {
  // glTF names filters and wrap modes by OpenGL's numbers.
  private static final int GL_NEAREST = 9728;
  private static final int GL_LINEAR = 9729;
  private static final int GL_NEAREST_MIPMAP_NEAREST = 9984;
  private static final int GL_LINEAR_MIPMAP_NEAREST = 9985;
  private static final int GL_NEAREST_MIPMAP_LINEAR = 9986;
  private static final int GL_LINEAR_MIPMAP_LINEAR = 9987;
  private static final int GL_CLAMP_TO_EDGE = 33071;
  private static final int GL_MIRRORED_REPEAT = 33648;

  private final GltfFile file;
  private final Map<Integer, EncodedImage> images = new HashMap<>();

  /** By the texture's index. One whose image only an extension supplies is absent. */
  private final Map<Integer, Texture> textures = new HashMap<>();

  private final List<ResolvedMaterial> materials;

  /** Reads them all, and adds the textures to the file's parts. */
  GltfMaterials(GltfFile file, Map<String, Object> parts) {
    this.file = file;
    GltfIds names = new GltfIds();
    var all = GltfFile.orEmpty(file.json().getTextures());
    for (int index = 0; index < all.size(); index++) {
      Integer source = all.get(index).getSource();
      if (source != null) {
        Image image = file.json().getImages().get(source);
        String part =
            "texture/"
                + names.next(
                    all.get(index).getName() != null ? all.get(index).getName() : image.getName());
        Texture texture =
            new Texture(
                images.computeIfAbsent(source, key -> read(key, part)),
                file.settings().sampler(samplingOf(all.get(index).getSampler())));
        textures.put(index, texture);
        parts.put(part, texture);
      }
    }
    materials = GltfFile.orEmpty(file.json().getMaterials()).stream().map(this::read).toList();
  }

  /** Returns a primitive's material, or null if it has none. */
  @Nullable ResolvedMaterial materialOf(@Nullable Integer index) {
    return index == null ? null : materials.get(index);
  }

  private ResolvedMaterial read(Material material) {
    MaterialPbrMetallicRoughness pbr =
        requireNonNullElse(material.getPbrMetallicRoughness(), new MaterialPbrMetallicRoughness());
    ResolvedMaterial resolved = new ResolvedMaterial();
    resolved.color.set(requireNonNullElse(pbr.getBaseColorFactor(), pbr.defaultBaseColorFactor()));
    resolved.overridesMetallicRoughness = true;
    resolved.metallic = requireNonNullElse(pbr.getMetallicFactor(), 1f);
    resolved.roughness = requireNonNullElse(pbr.getRoughnessFactor(), 1f);
    resolved.emissive.set(requireNonNullElse(material.getEmissiveFactor(), new float[3]));
    resolved.emissive.mul(
        GltfFile.number(
            GltfFile.extension(material, GltfExtensions.EMISSIVE_STRENGTH), "emissiveStrength", 1));
    resolved.alphaMode =
        switch (requireNonNullElse(material.getAlphaMode(), "")) {
          case "MASK" -> AlphaMode.MASK;
          case "BLEND" -> AlphaMode.BLEND;
          default -> AlphaMode.OPAQUE;
        };
    resolved.alphaCutoff = requireNonNullElse(material.getAlphaCutoff(), 0.5f);
    resolved.doubleSided = Boolean.TRUE.equals(material.isDoubleSided());
    resolved.unlit = GltfFile.extension(material, GltfExtensions.UNLIT) != null;
    addLayer(resolved, ResolvedMaterial.Slot.COLOR, pbr.getBaseColorTexture());
    if (resolved.unlit) {
      resolved.emissive.zero();
      return resolved;
    }
    addLayer(resolved, ResolvedMaterial.Slot.METALLIC_ROUGHNESS, pbr.getMetallicRoughnessTexture());
    addLayer(resolved, ResolvedMaterial.Slot.EMISSIVE, material.getEmissiveTexture());
    if (addLayer(resolved, ResolvedMaterial.Slot.NORMAL, material.getNormalTexture())) {
      resolved.normalScale = requireNonNullElse(material.getNormalTexture().getScale(), 1f);
    }
    if (addLayer(resolved, ResolvedMaterial.Slot.OCCLUSION, material.getOcclusionTexture())) {
      resolved.occlusionStrength =
          requireNonNullElse(material.getOcclusionTexture().getStrength(), 1f);
    }
    GltfMaterialExtensions.read(material, file.scale(), resolved)
        .forEach((slot, use) -> addExtensionLayer(resolved, slot, use));
    return resolved;
  }

  /** A model can do without an extension, so a fault in one is never a reason to refuse it. */
  private void addExtensionLayer(
      ResolvedMaterial resolved, ResolvedMaterial.Slot slot, TextureInfo use) {
    if (textures.containsKey(use.getIndex())) {
      addLayer(resolved, slot, use);
    } else {
      file.warn(
          "a material's %s map names no texture of the model, and is left out; export the model again"
              .formatted(slot.label()));
    }
  }

  private boolean addLayer(
      ResolvedMaterial resolved, ResolvedMaterial.Slot slot, @Nullable TextureInfo use) {
    Texture texture =
        use == null
            ? null
            : textures.get(
                Objects.checkIndex(
                    use.getIndex(), GltfFile.orEmpty(file.json().getTextures()).size()));
    if (use == null || texture == null) {
      return false;
    }
    Map<?, ?> uvTransform = GltfFile.extension(use, GltfExtensions.TEXTURE_TRANSFORM);
    // V runs downwards, so a rotation that is counter-clockwise in the picture is negative here.
    Matrix3x2d transform =
        new Matrix3x2d()
            .translate(
                GltfFile.item(uvTransform, "offset", 0, 0),
                GltfFile.item(uvTransform, "offset", 1, 0))
            .rotate(-GltfFile.number(uvTransform, "rotation", 0))
            .scale(
                GltfFile.item(uvTransform, "scale", 0, 1),
                GltfFile.item(uvTransform, "scale", 1, 1));
    double uvSet =
        GltfFile.number(uvTransform, "texCoord", requireNonNullElse(use.getTexCoord(), 0));
    if (uvSet > 1) {
      file.warn(
          "only two sets of texture coordinates are read; a map that uses a later one takes the first");
    }
    resolved.layers.put(
        slot,
        new ResolvedMaterial.Layer(texture.image(), texture.sampling(), uvSet == 1, transform));
    return true;
  }

  private EncodedImage read(int image, String part) {
    ByteBuffer data = file.images().get(image);
    byte[] bytes = new byte[data.remaining()];
    data.duplicate().get(bytes);
    return new EncodedImage(file.path() + "#" + part, bytes, file.settings().maxSize());
  }

  private SamplerState samplingOf(@Nullable Integer index) {
    Sampler sampler = index == null ? new Sampler() : file.json().getSamplers().get(index);
    int minFilter = requireNonNullElse(sampler.getMinFilter(), GL_LINEAR_MIPMAP_LINEAR);
    return new SamplerState(
        wrap(sampler.getWrapS()),
        wrap(sampler.getWrapT()),
        !Objects.equals(sampler.getMagFilter(), GL_NEAREST),
        minFilter != GL_NEAREST
            && minFilter != GL_NEAREST_MIPMAP_NEAREST
            && minFilter != GL_NEAREST_MIPMAP_LINEAR,
        switch (minFilter) {
          case GL_NEAREST, GL_LINEAR -> Mipmaps.NONE;
          case GL_NEAREST_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_NEAREST -> Mipmaps.NEAREST;
          default -> Mipmaps.LINEAR;
        });
  }

  private static Wrap wrap(@Nullable Integer mode) {
    if (Objects.equals(mode, GL_CLAMP_TO_EDGE)) {
      return Wrap.CLAMP;
    }
    return Objects.equals(mode, GL_MIRRORED_REPEAT) ? Wrap.MIRROR : Wrap.REPEAT;
  }
}
