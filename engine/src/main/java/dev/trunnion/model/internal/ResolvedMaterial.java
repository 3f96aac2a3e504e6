package dev.trunnion.model.internal;

import dev.trunnion.gpu.internal.SamplerState;
import dev.trunnion.model.Material;
import dev.trunnion.schema.Color;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/**
 * A material with its textures resolved, ready for the renderer, from a model or from a material
 * asset. Colours are linear.
 */
public final class ResolvedMaterial {
  /** What a map is for, the most important first. The shader's UV transforms have this order. */
  public enum Slot {
    COLOR,
    METALLIC_ROUGHNESS,
    NORMAL,
    OCCLUSION,
    EMISSIVE,
    TRANSMISSION,
    THICKNESS,
    SHEEN_COLOR,
    CLEARCOAT,
    CLEARCOAT_NORMAL,
    SPECULAR_COLOR,
    SPECULAR,
    CLEARCOAT_ROUGHNESS,
    SHEEN_ROUGHNESS;

    /** Returns its name in plain words, for a message. */
    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /** A texture, the set of UVs that it uses, and their transform. */
  public record Layer(
      EncodedImage image, SamplerState sampler, boolean secondUvs, Matrix3x2dc transform) {
    public Layer(EncodedImage image, SamplerState sampler) {
      this(image, sampler, false, new Matrix3x2d());
    }
  }

  /** KHR_materials_ior and KHR_materials_specular. The index of refraction may be infinite. */
  public record Specular(double ior, double strength, Vector3dc color) {
    public static final Specular DEFAULT = new Specular(1.5, 1, new Vector3d(1));

    /** Returns the share of light that is reflected head-on, before the strength and colour. */
    public double reflectance() {
      double amplitude = 1 - 2 / (ior + 1);
      return amplitude * amplitude;
    }
  }

  /** KHR_materials_volume. The thickness is in the mesh's units, and the distance in metres. */
  public record Volume(double thickness, Vector3dc attenuationColor, double attenuationDistance) {
    public static final Volume NONE = new Volume(0, new Vector3d(1), 1);

    /** Returns a channel's coefficient in the Beer-Lambert law, for each metre. */
    public double absorption(int channel) {
      return -Math.log(Math.min(Math.max(attenuationColor.get(channel), 1e-6), 1))
          / attenuationDistance;
    }
  }

  /** KHR_materials_clearcoat. */
  public record Clearcoat(double strength, double roughness, double normalScale) {
    public static final Clearcoat NONE = new Clearcoat(0, 0, 1);
  }

  /** KHR_materials_sheen. */
  public record Sheen(Vector3dc color, double roughness) {
    public static final Sheen NONE = new Sheen(new Vector3d(), 0);
  }

  public final Map<Slot, Layer> layers = new EnumMap<>(Slot.class);
  public final Vector4d color = new Vector4d(1);
  public final Vector3d emissive = new Vector3d();

  /** Whether metallic and roughness are these, and not the instance's. */
  public boolean overridesMetallicRoughness;

  public double metallic;
  public double roughness;
  public double normalScale = 1;
  public double occlusionStrength = 1;
  public Material.AlphaMode alphaMode = Material.AlphaMode.OPAQUE;
  public double alphaCutoff = 0.5;
  public boolean doubleSided;
  public boolean unlit;

  /** The share of a dielectric's diffuse light that passes through instead, from 0 to 1. */
  public double transmission;

  public Specular specular = Specular.DEFAULT;
  public Volume volume = Volume.NONE;
  public Clearcoat clearcoat = Clearcoat.NONE;
  public Sheen sheen = Sheen.NONE;

  /**
   * Returns an asset's material, with no maps yet. Its colours are left white and black, and its
   * metallic and roughness do not override, since each instance may have others.
   */
  public static ResolvedMaterial of(Material material) {
    ResolvedMaterial resolved = new ResolvedMaterial();
    resolved.metallic = material.metallic();
    resolved.roughness = material.roughness();
    resolved.normalScale = material.normalScale();
    resolved.alphaMode = material.alphaMode();
    resolved.alphaCutoff = material.alphaCutoff();
    resolved.doubleSided = material.isDoubleSided();
    resolved.unlit = material.isUnlit();
    resolved.transmission = material.transmission();
    resolved.specular =
        new Specular(material.ior(), material.specular(), linear(material.specularColor()));
    resolved.volume =
        new Volume(
            material.thickness(),
            linear(material.attenuationColor()),
            material.attenuationDistance());
    resolved.clearcoat =
        new Clearcoat(
            material.clearcoat(), material.clearcoatRoughness(), material.clearcoatNormalScale());
    resolved.sheen =
        new Sheen(
            linear(material.sheenColor()).min(new Vector3d(1)).mul(material.sheen()),
            material.sheenRoughness());
    return resolved;
  }

  private static Vector3d linear(Color color) {
    return Srgb.toLinear(color, new Vector3d());
  }

  public boolean hasSpecular() {
    return !unlit
        && (!specular.equals(Specular.DEFAULT)
            || layers.containsKey(Slot.SPECULAR)
            || layers.containsKey(Slot.SPECULAR_COLOR));
  }

  public boolean hasTransmission() {
    return !unlit && transmission > 0;
  }

  public boolean hasVolume() {
    return hasTransmission() && volume.thickness() > 0;
  }

  public boolean hasClearcoat() {
    return !unlit && clearcoat.strength() > 0;
  }

  public boolean hasSheen() {
    return !unlit && sheen.color().lengthSquared() > 0;
  }

  /** Returns whether a map would have an effect, which it has not while its extension is off. */
  public boolean reads(Slot slot) {
    return switch (slot) {
      case COLOR, METALLIC_ROUGHNESS, NORMAL, OCCLUSION, EMISSIVE -> true;
      case SPECULAR, SPECULAR_COLOR -> hasSpecular();
      case TRANSMISSION -> hasTransmission();
      case THICKNESS -> hasVolume();
      case CLEARCOAT, CLEARCOAT_ROUGHNESS, CLEARCOAT_NORMAL -> hasClearcoat();
      case SHEEN_COLOR, SHEEN_ROUGHNESS -> hasSheen();
    };
  }

  /** Returns a copy to change. The surface of a mesh is shared, and must stay as it is. */
  public ResolvedMaterial copy() {
    ResolvedMaterial copy = new ResolvedMaterial();
    copy.layers.putAll(layers);
    copy.color.set(color);
    copy.emissive.set(emissive);
    copy.overridesMetallicRoughness = overridesMetallicRoughness;
    copy.metallic = metallic;
    copy.roughness = roughness;
    copy.normalScale = normalScale;
    copy.occlusionStrength = occlusionStrength;
    copy.alphaMode = alphaMode;
    copy.alphaCutoff = alphaCutoff;
    copy.doubleSided = doubleSided;
    copy.unlit = unlit;
    copy.transmission = transmission;
    copy.specular = specular;
    copy.volume = volume;
    copy.clearcoat = clearcoat;
    copy.sheen = sheen;
    return copy;
  }
}
