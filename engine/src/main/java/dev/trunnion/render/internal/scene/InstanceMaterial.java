package dev.trunnion.render.internal.scene;

import static dev.trunnion.world.internal.EnabledComponents.enabledOn;

import dev.trunnion.asset.Assets;
import dev.trunnion.model.Material;
import dev.trunnion.model.MaterialParam;
import dev.trunnion.model.internal.MeshPart;
import dev.trunnion.model.internal.Srgb;
import dev.trunnion.render.MeshMaterial;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.render.Sprite;
import dev.trunnion.render.SpriteSlice;
import dev.trunnion.schema.Color;
import java.util.List;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/**
 * The part of a material that each instance has for itself, from its MeshRenderer, its material
 * asset and its parameters. Colours are linear.
 */
public final class InstanceMaterial {
  public final Vector4d color = new Vector4d();

  /** The glow that is added as it is, and the one that the emissive map multiplies. */
  public final Vector4d emissive = new Vector4d();

  public final Vector4d mappedEmissive = new Vector4d();

  /** The offset of the UVs, and then their scale. */
  public final Vector4d uvs = new Vector4d();

  public double metallic;
  double roughness;
  private @Nullable MeshMaterial meshMaterial;

  /** Fills this for a renderer that has a mesh, and returns its parts with their materials. */
  public List<MeshPart> resolve(MeshRenderer renderer, Assets assets) {
    Sprite sprite = enabledOn(renderer.gameObject(), Sprite.class);
    MeshMaterial own = enabledOn(renderer.gameObject(), MeshMaterial.class);
    ResolvedRenderAssets resolved =
        new ResolvedRenderAssets(
            Batch.Key.of(
                renderer, SpriteFrame.textureOf(renderer, sprite, assets), sprite, own, false),
            assets);
    set(renderer, own, sprite, SpriteFrame.sliceOf(sprite, assets), resolved);
    return resolved.mesh.parts().stream()
        .map(part -> new MeshPart(part.geometry(), resolved.materialOf(part)))
        .toList();
  }

  void set(
      MeshRenderer renderer,
      @Nullable MeshMaterial meshMaterial,
      @Nullable Sprite sprite,
      @Nullable SpriteSlice slice,
      ResolvedRenderAssets resolved) {
    this.meshMaterial = meshMaterial;
    Material material = resolved.material;
    linear(renderer.color(), null, color);
    uvs.set(0, 0, 1, 1);
    mappedEmissive.zero();
    metallic = renderer.metallic();
    roughness = renderer.roughness();
    if (material != null) {
      uvs.set(
          param("offset", 0, material.offset().x()),
          param("offset", 1, material.offset().y()),
          param("tiling", 0, material.tiling().x()),
          param("tiling", 1, material.tiling().y()));
      color.mul(linear(material.color(), "color", emissive));
      linear(material.emissive(), "emissive", mappedEmissive)
          .mul(param("emissiveStrength", 0, material.emissiveStrength()));
      metallic = param("metallic", 0, material.metallic());
      roughness = param("roughness", 0, material.roughness());
    }
    if (sprite != null) {
      SpriteFrame.uvs(sprite, slice, resolved.image, uvs);
    }
    if (resolved.isBroken() || (sprite != null && sprite.sheet() != null && slice == null)) {
      color.set(1, 0, 1, 1);
    }
    linear(renderer.emissive(), null, emissive);
  }

  /**
   * Returns one number of a per-object parameter. A single number stands for all channels but
   * alpha.
   */
  static double param(
      @Nullable MeshMaterial meshMaterial, @Nullable String name, int index, double fallback) {
    MaterialParam own =
        meshMaterial == null || name == null ? null : meshMaterial.params().get(name);
    if (own == null || index >= (own.size() == 1 ? 3 : own.size())) {
      return fallback;
    }
    return own.get(Math.min(index, own.size() - 1));
  }

  private double param(@Nullable String name, int index, double fallback) {
    return param(meshMaterial, name, index, fallback);
  }

  /** Returns a colour in linear light, unless the object has a parameter in its place. */
  private Vector4d linear(Color color, @Nullable String param, Vector4d dest) {
    return dest.set(
        Srgb.toLinear(param(param, 0, color.red())), Srgb.toLinear(param(param, 1, color.green())),
        Srgb.toLinear(param(param, 2, color.blue())), param(param, 3, color.alpha()));
  }
}
