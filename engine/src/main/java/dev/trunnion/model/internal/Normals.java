package dev.trunnion.model.internal;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Computes normals from triangles. */
public final class Normals {
  private Normals() {}

  /** Gives each vertex the mean normal of the triangles that use it, weighted by their areas. */
  public static float[] smooth(float[] positions, int[] indices) {
    float[] normals = new float[positions.length];
    Vector3d first = new Vector3d();
    Vector3d second = new Vector3d();
    Vector3d third = new Vector3d();
    for (int at = 0; at < indices.length; at += 3) {
      read(positions, indices[at], first);
      read(positions, indices[at + 1], second)
          .sub(first)
          .cross(read(positions, indices[at + 2], third).sub(first));
      for (int corner = at; corner < at + 3; corner++) {
        write(read(normals, indices[corner], first).add(second), indices[corner], normals);
      }
    }
    for (int vertex = 0; vertex < normals.length / 3; vertex++) {
      write(
          read(normals, vertex, first).lengthSquared() > 0 ? first.normalize() : first.set(0, 1, 0),
          vertex,
          normals);
    }
    return normals;
  }

  private static Vector3d read(float[] values, int vertex, Vector3d dest) {
    return dest.set(values[3 * vertex], values[3 * vertex + 1], values[3 * vertex + 2]);
  }

  private static void write(Vector3dc value, int vertex, float[] values) {
    values[3 * vertex] = (float) value.x();
    values[3 * vertex + 1] = (float) value.y();
    values[3 * vertex + 2] = (float) value.z();
  }
}
