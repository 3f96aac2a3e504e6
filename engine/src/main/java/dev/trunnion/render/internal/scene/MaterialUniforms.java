package dev.trunnion.render.internal.scene;

import dev.trunnion.gpu.internal.Program;
import dev.trunnion.model.internal.ResolvedMaterial;
import org.joml.Vector3dc;
import org.joml.Vector4dc;

/** A material's numbers, as the mesh shader and the files of its extensions take them. */
final class MaterialUniforms {
  /**
   * Schlick's term would have even air, with an IOR of 1, mirror at grazing angles. So below this
   * reflectance, which is water's, they fade too.
   */
  private static final double LEAST_FULL_REFLECTANCE = 0.02;

  private final ResolvedMaterial material;
  private final boolean usesMipmaps;
  private final boolean hasSpecular;

  MaterialUniforms(ResolvedMaterial material, boolean usesMipmaps) {
    this.material = material;
    this.usesMipmaps = usesMipmaps;
    hasSpecular = material.hasSpecular();
  }

  /** Sets them in the program in use. */
  void bind(Program program, double alphaCutoff) {
    Vector4dc color = material.color;
    program.set("engine_materialColor", color.x(), color.y(), color.z(), color.w());
    set(program, "engine_materialEmissive", material.emissive, 1, 0);
    program.set(
        "engine_materialMetallicRoughness",
        material.metallic,
        material.roughness,
        material.overridesMetallicRoughness ? 1 : 0,
        0);
    program.set(
        "engine_materialFactors",
        material.normalScale,
        material.occlusionStrength,
        alphaCutoff,
        usesMipmaps ? 1 : 0);
    bindExtensions(program);
  }

  private void bindExtensions(Program program) {
    ResolvedMaterial.Specular specular = material.specular;
    if (hasSpecular) {
      double reflectance = specular.reflectance();
      set(program, "engine_materialSpecular", specular.color(), reflectance, specular.strength());
      program.set(
          "engine_materialGrazing", Math.min(reflectance / LEAST_FULL_REFLECTANCE, 1), 0, 0, 0);
    }
    if (material.hasTransmission()) {
      ResolvedMaterial.Volume volume = material.volume;
      program.set(
          "engine_materialTransmission",
          material.transmission,
          volume.thickness(),
          1 / specular.ior(),
          0);
      program.set(
          "engine_materialAbsorption",
          volume.absorption(0),
          volume.absorption(1),
          volume.absorption(2),
          0);
    }
    if (material.hasClearcoat()) {
      ResolvedMaterial.Clearcoat coat = material.clearcoat;
      program.set(
          "engine_materialClearcoat", coat.strength(), coat.roughness(), coat.normalScale(), 0);
    }
    if (material.hasSheen()) {
      set(program, "engine_materialSheen", material.sheen.color(), 1, material.sheen.roughness());
    }
  }

  private static void set(Program program, String name, Vector3dc rgb, double scale, double w) {
    program.set(name, scale * rgb.x(), scale * rgb.y(), scale * rgb.z(), w);
  }
}
