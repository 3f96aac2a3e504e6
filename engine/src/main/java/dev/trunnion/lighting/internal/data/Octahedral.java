package dev.trunnion.lighting.internal.data;

import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The octahedral map, which lays all directions out on a square from 0 to 1. +Y is in the middle.
 * The outermost texels lie on the square's edges, so that filtering needs no border.
 */
public final class Octahedral {
  private Octahedral() {}

  /** Returns the direction of a texel of a map with some texels a side. */
  public static Vector3d direction(int texel, int size, Vector3d dest) {
    int row = texel / size;
    return direction(texel % size / (size - 1.0), row / (size - 1.0), dest);
  }

  /** Returns the direction at a point, which may lie a little outside the square. */
  public static Vector3d direction(double u, double v, Vector3d dest) {
    double x = 2 * u - 1;
    double z = 2 * v - 1;
    // The map goes on past an edge as its own image, turned about that edge's middle.
    if (Math.abs(x) > 1) {
      x = Math.copySign(2, x) - x;
      z = -z;
    }
    if (Math.abs(z) > 1) {
      z = Math.copySign(2, z) - z;
      x = -x;
    }
    double y = 1 - Math.abs(x) - Math.abs(z);
    return (y < 0 ? dest.set(fold(x, z), y, fold(z, x)) : dest.set(x, y, z)).normalize();
  }

  /** Returns the point of a direction. Must match engine_octahedral in probes.glsl. */
  public static Vector2d point(Vector3dc direction, Vector2d dest) {
    double length = Math.abs(direction.x()) + Math.abs(direction.y()) + Math.abs(direction.z());
    double x = direction.x() / length;
    double z = direction.z() / length;
    return (direction.y() < 0 ? dest.set(fold(x, z), fold(z, x)) : dest.set(x, z))
        .mul(0.5)
        .add(0.5, 0.5);
  }

  private static double fold(double own, double other) {
    return Math.copySign(1 - Math.abs(other), own);
  }
}
