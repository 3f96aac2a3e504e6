package dev.trunnion.render.internal;

import dev.trunnion.internal.gpu.GpuMesh;
import dev.trunnion.internal.gpu.GpuTexture;
import dev.trunnion.internal.gpu.Program;
import dev.trunnion.model.internal.Surface;
import org.joml.Vector4dc;

/** A part of a mesh with all that it needs on the GPU. */
record DrawablePart(
    GpuMesh mesh,
    int triangles,
    Surface surface,
    boolean hasMaterial,
    GpuTexture colorMap,
    GpuTexture metallicRoughnessMap,
    GpuTexture emissiveMap) {
  static final int FIRST_FREE_UNIT = 3;

  /** Tells a program once which texture units {@link #bind} uses. */
  static void nameUnits(Program program) {
    program.use();
    program.set("colorMap", 0);
    program.set("metallicRoughnessMap", 1);
    program.set("emissiveMap", 2);
  }

  void bind(Program program) {
    colorMap.bind(0);
    metallicRoughnessMap.bind(1);
    emissiveMap.bind(2);
    Vector4dc color = surface.color();
    program.set("materialColor", color.x(), color.y(), color.z(), color.w());
    program.set(
        "materialEmissive",
        surface.emissive().x(),
        surface.emissive().y(),
        surface.emissive().z(),
        0);
    program.set("materialFinish", surface.metallic(), surface.roughness(), hasMaterial ? 1 : 0, 0);
  }
}
