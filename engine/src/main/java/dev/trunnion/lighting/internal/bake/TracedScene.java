package dev.trunnion.lighting.internal.bake;

import dev.trunnion.model.internal.EncodedImage;
import dev.trunnion.model.internal.Geometry;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A {@link StaticScene} made ready for rays: all its triangles in one BVH. That is in floats, and
 * so counts from an origin among the probes.
 */
final class TracedScene {
  final StaticScene scene;
  final Vector3dc origin;
  final TriangleBvh bvh;

  /** For each triangle, its surface, and its number there. */
  final StaticSurface[] surfaces;

  final int[] numbers;

  /** The triangles whose front is the other side, since their object is mirrored. */
  final BitSet mirrored = new BitSet();

  TracedScene(StaticScene scene, Vector3dc origin) {
    this.scene = scene;
    this.origin = origin;
    surfaces = new StaticSurface[(int) scene.triangleCount()];
    numbers = new int[surfaces.length];
    float[] corners = new float[9 * surfaces.length];
    Map<EncodedImage, SampledMap.Pixels> decoded = new HashMap<>();
    Vector3d corner = new Vector3d();
    int triangle = 0;
    for (StaticSurface surface : scene.surfaces) {
      surface.loadMaps(decoded);
      Geometry geometry = surface.geometry;
      mirrored.set(triangle, triangle + geometry.triangleCount(), surface.matrix.determinant() < 0);
      for (int number = 0; number < geometry.triangleCount(); number++, triangle++) {
        surfaces[triangle] = surface;
        numbers[triangle] = number;
        for (int i = 0; i < 3; i++) {
          surface
              .matrix
              .transformPosition(geometry.position(geometry.indices[3 * number + i], corner))
              .sub(origin);
          for (int axis = 0; axis < 3; axis++) {
            corners[9 * triangle + 3 * i + axis] = (float) corner.get(axis);
          }
        }
      }
    }
    bvh = new TriangleBvh(corners);
  }
}
