package dev.trunnion.gltf.internal;

import de.javagl.jgltf.impl.v2.Material;
import de.javagl.jgltf.impl.v2.TextureInfo;
import dev.trunnion.model.internal.ResolvedMaterial;
import dev.trunnion.model.internal.ResolvedMaterial.Slot;
import java.util.EnumMap;
import java.util.Map;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Reads a material's ior, specular, transmission, volume, clearcoat and sheen. As in the rest of a
 * model, a value of the wrong type keeps its default. One that is out of range is clamped.
 */
final class GltfMaterialExtensions {
  private final Material material;
  private final ResolvedMaterial resolved;
  private final Map<Slot, TextureInfo> maps = new EnumMap<>(Slot.class);

  private GltfMaterialExtensions(Material material, ResolvedMaterial resolved) {
    this.material = material;
    this.resolved = resolved;
  }

  /**
   * Fills in the numbers, and returns the maps.
   *
   * @param scale the metres in one of the model's units
   */
  static Map<Slot, TextureInfo> read(Material material, double scale, ResolvedMaterial resolved) {
    GltfMaterialExtensions reader = new GltfMaterialExtensions(material, resolved);
    reader.readSpecular();
    reader.readTransmission();
    reader.readVolume(scale);
    reader.readClearcoat();
    reader.readSheen();
    return reader.maps;
  }

  private void readSpecular() {
    Map<?, ?> fields = GltfFile.extension(material, GltfExtensions.SPECULAR);
    double ior = GltfFile.number(GltfFile.extension(material, GltfExtensions.IOR), "ior", 1.5);
    // An index of 0 stands for infinity, with which the specular colour is the whole reflectance.
    resolved.specular =
        new ResolvedMaterial.Specular(
            ior == 0 ? Double.POSITIVE_INFINITY : Math.max(ior, 1),
            share(fields, "specularFactor", 1),
            color(fields, "specularColorFactor", 1));
    addMap(Slot.SPECULAR, fields, "specularTexture");
    addMap(Slot.SPECULAR_COLOR, fields, "specularColorTexture");
  }

  private void readTransmission() {
    Map<?, ?> fields = GltfFile.extension(material, GltfExtensions.TRANSMISSION);
    resolved.transmission = share(fields, "transmissionFactor", 0);
    addMap(Slot.TRANSMISSION, fields, "transmissionTexture");
  }

  private void readVolume(double scale) {
    Map<?, ?> fields = GltfFile.extension(material, GltfExtensions.VOLUME);
    double distance = GltfFile.number(fields, "attenuationDistance", 0);
    resolved.volume =
        new ResolvedMaterial.Volume(
            scale * GltfFile.number(fields, "thicknessFactor", 0),
            color(fields, "attenuationColor", 1),
            distance > 0 ? scale * distance : Double.POSITIVE_INFINITY);
    addMap(Slot.THICKNESS, fields, "thicknessTexture");
  }

  private void readClearcoat() {
    Map<?, ?> fields = GltfFile.extension(material, GltfExtensions.CLEARCOAT);
    resolved.clearcoat =
        new ResolvedMaterial.Clearcoat(
            share(fields, "clearcoatFactor", 0),
            share(fields, "clearcoatRoughnessFactor", 0),
            GltfFile.number(objectAt(fields, "clearcoatNormalTexture"), "scale", 1));
    addMap(Slot.CLEARCOAT, fields, "clearcoatTexture");
    addMap(Slot.CLEARCOAT_ROUGHNESS, fields, "clearcoatRoughnessTexture");
    addMap(Slot.CLEARCOAT_NORMAL, fields, "clearcoatNormalTexture");
  }

  private void readSheen() {
    Map<?, ?> fields = GltfFile.extension(material, GltfExtensions.SHEEN);
    resolved.sheen =
        new ResolvedMaterial.Sheen(
            color(fields, "sheenColorFactor", 0).min(new Vector3d(1)),
            share(fields, "sheenRoughnessFactor", 0));
    addMap(Slot.SHEEN_COLOR, fields, "sheenColorTexture");
    addMap(Slot.SHEEN_ROUGHNESS, fields, "sheenRoughnessTexture");
  }

  private void addMap(Slot slot, @Nullable Map<?, ?> fields, String key) {
    Map<?, ?> use = objectAt(fields, key);
    if (use != null) {
      maps.put(slot, GltfJson.map(use));
    }
  }

  private static @Nullable Map<?, ?> objectAt(@Nullable Map<?, ?> fields, String key) {
    return fields != null && fields.get(key) instanceof Map<?, ?> object ? object : null;
  }

  private static double share(@Nullable Map<?, ?> fields, String key, double fallback) {
    return Math.max(0, Math.min(GltfFile.number(fields, key, fallback), 1));
  }

  private static Vector3d color(@Nullable Map<?, ?> fields, String key, double fallback) {
    Vector3d color = new Vector3d();
    for (int i = 0; i < 3; i++) {
      color.setComponent(i, Math.max(GltfFile.item(fields, key, i, fallback), 0));
    }
    return color;
  }
}
