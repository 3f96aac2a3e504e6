package dev.trunnion.model.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Builds geometry from rows of vertices, each row left to right and below the one before. */
final class GeometryBuilder {
  private static final double NO_AREA = 1e-12;

  private final List<Vector3dc> positions = new ArrayList<>();
  private final List<Double> normals = new ArrayList<>();
  private final List<Double> uvs = new ArrayList<>();
  private final List<Integer> indices = new ArrayList<>();

  void vertex(Vector3dc position, Vector3dc normal, double u, double v) {
    positions.add(position);
    Collections.addAll(normals, normal.x(), normal.y(), normal.z());
    Collections.addAll(uvs, u, v);
  }

  /** Fills the band between the last two rows, leaving out the slivers at a pole. */
  void joinLastRows(int rowLength) {
    for (int lower = positions.size() - rowLength; lower < positions.size() - 1; lower++) {
      int upper = lower - rowLength;
      triangle(upper, lower, upper + 1);
      triangle(upper + 1, lower, lower + 1);
    }
  }

  Geometry build() {
    List<Double> coordinates =
        positions.stream().flatMap(p -> Stream.of(p.x(), p.y(), p.z())).toList();
    return new Geometry(
        floats(coordinates),
        floats(normals),
        floats(uvs),
        null,
        indices.stream().mapToInt(i -> i).toArray());
  }

  private void triangle(int a, int b, int c) {
    Vector3d side = positions.get(b).sub(positions.get(a), new Vector3d());
    if (side.cross(positions.get(c).sub(positions.get(a), new Vector3d())).length() > NO_AREA) {
      Collections.addAll(indices, a, b, c);
    }
  }

  private static float[] floats(List<Double> numbers) {
    float[] floats = new float[numbers.size()];
    for (int i = 0; i < floats.length; i++) {
      floats[i] = numbers.get(i).floatValue();
    }
    return floats;
  }
}
