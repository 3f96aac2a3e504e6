package dev.trunnion.lighting.internal.bake;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.Assets;
import dev.trunnion.model.internal.EncodedImage;
import dev.trunnion.model.internal.Geometry;
import dev.trunnion.model.internal.MeshPart;
import dev.trunnion.model.internal.ResolvedMaterial;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.render.internal.scene.InstanceMaterial;
import dev.trunnion.render.internal.scene.PosedMesh;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/**
 * One part of a static object's mesh, with its material. To a bake every surface is matt: it
 * reflects its colour evenly, and gives off its glow. An unlit one gives off its colour.
 */
final class StaticSurface {
  /** As for shadows, a surface that is less opaque than this lets all light through. */
  private static final double BLENDED_CUTOFF = 0.5;

  final Geometry geometry;
  final Matrix4x3dc matrix;
  final boolean castsShadows;
  final ResolvedMaterial material;
  private final InstanceMaterial instance;
  private final float @Nullable [] colors;
  private @Nullable SampledMap colorMap;
  private @Nullable SampledMap emissiveMap;

  private StaticSurface(
      Geometry geometry,
      Matrix4x3dc matrix,
      boolean castsShadows,
      ResolvedMaterial material,
      InstanceMaterial instance) {
    this.geometry = geometry;
    this.matrix = matrix;
    this.castsShadows = castsShadows;
    this.material = material;
    this.instance = instance;
    colors = geometry.get(Geometry.Attribute.COLOR);
  }

  static void addAll(MeshRenderer renderer, Assets assets, List<StaticSurface> surfaces) {
    PosedMesh posed = PosedMesh.of(renderer, assets);
    if (posed == null) {
      return;
    }
    InstanceMaterial instance = new InstanceMaterial();
    List<MeshPart> parts = instance.resolve(renderer, assets);
    for (int i = 0; i < parts.size(); i++) {
      surfaces.add(
          new StaticSurface(
              posed.mesh().parts().get(i).geometry(),
              posed.matrix(),
              renderer.castsShadows(),
              requireNonNull(parts.get(i).surface()),
              instance));
    }
  }

  /** Decodes its maps, or takes them from those of other surfaces. */
  void loadMaps(Map<EncodedImage, SampledMap.Pixels> decoded) {
    colorMap = SampledMap.of(material.layers.get(ResolvedMaterial.Slot.COLOR), this, decoded);
    emissiveMap = SampledMap.of(material.layers.get(ResolvedMaterial.Slot.EMISSIVE), this, decoded);
  }

  /** Returns whether it is solid at a point of a triangle, and has no hole there. */
  boolean isSolidAt(int triangle, double u, double v, Vector4d scratch) {
    if (material.hasTransmission()) {
      colorAt(triangle, u, v, scratch);
      double brightest = Math.max(scratch.x, Math.max(scratch.y, scratch.z));
      if (transmitted() * brightest >= BLENDED_CUTOFF) {
        return false;
      }
    }
    return switch (material.alphaMode) {
      case OPAQUE -> true;
      case MASK -> colorAt(triangle, u, v, scratch).w >= material.alphaCutoff;
      case BLEND -> colorAt(triangle, u, v, scratch).w >= BLENDED_CUTOFF;
    };
  }

  /** Sets the share of light that it reflects at a point of a triangle, and its glow there. */
  void shade(int triangle, double u, double v, Vector3d albedo, Vector3d glow, Vector4d scratch) {
    Vector3dc own = material.emissive;
    scratch.set(instance.mappedEmissive).add(own.x(), own.y(), own.z(), 0);
    if (emissiveMap != null) {
      emissiveMap.multiply(triangle, u, v, scratch);
    }
    scratch.add(instance.emissive).xyz(glow);
    colorAt(triangle, u, v, scratch);
    if (material.unlit) {
      glow.add(scratch.x, scratch.y, scratch.z);
      albedo.zero();
    } else {
      // More than all of the light would grow with each bounce.
      albedo.set(Math.min(scratch.x, 1), Math.min(scratch.y, 1), Math.min(scratch.z, 1));
    }
  }

  /** Returns one number of a vertex attribute at a point of a triangle. */
  double interpolate(float[] values, int width, int index, int triangle, double u, double v) {
    int[] corners = geometry.indices;
    return (1 - u - v) * values[width * corners[3 * triangle] + index]
        + u * values[width * corners[3 * triangle + 1] + index]
        + v * values[width * corners[3 * triangle + 2] + index];
  }

  /** Returns the offset and the scale that the object gives its first set of UVs. */
  Vector4dc uvTransform() {
    return instance.uvs;
  }

  /** Returns a hash, given those of the geometries that were met so far. */
  long hash(Map<Geometry, Long> known) {
    Fingerprint hash =
        new Fingerprint()
            .addBits(known.computeIfAbsent(geometry, StaticSurface::hashOf))
            .add(matrix)
            .add(castsShadows)
            .add(material.doubleSided)
            .add(material.unlit)
            .add(transmitted())
            .addBits(material.alphaMode.name().hashCode())
            .add(material.alphaCutoff)
            .add(material.color)
            .add(material.emissive)
            .add(instance.color)
            .add(instance.emissive)
            .add(instance.mappedEmissive)
            .add(instance.uvs);
    for (ResolvedMaterial.Slot slot :
        List.of(ResolvedMaterial.Slot.COLOR, ResolvedMaterial.Slot.EMISSIVE)) {
      ResolvedMaterial.Layer layer = material.layers.get(slot);
      hash.addBits(layer == null ? 0 : layer.image().hashCode());
    }
    return hash.value();
  }

  /** Returns the share of white light that passes through it. */
  private double transmitted() {
    double metallic = material.overridesMetallicRoughness ? material.metallic : instance.metallic;
    return material.transmission * (1 - metallic);
  }

  private static long hashOf(Geometry geometry) {
    return new Fingerprint()
        .add(geometry.positions)
        .add(geometry.get(Geometry.Attribute.UV))
        .add(geometry.get(Geometry.Attribute.COLOR))
        .addBits(Arrays.hashCode(geometry.indices))
        .value();
  }

  private Vector4d colorAt(int triangle, double u, double v, Vector4d dest) {
    dest.set(instance.color).mul(material.color);
    for (int i = 0; colors != null && i < 4; i++) {
      dest.setComponent(i, dest.get(i) * interpolate(colors, 4, i, triangle, u, v));
    }
    if (colorMap != null) {
      colorMap.multiply(triangle, u, v, dest);
    }
    return dest;
  }
}
