package dev.trunnion.model.internal;

import dev.trunnion.model.Mesh;
import dev.trunnion.model.MeshBuilder;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Builds a mesh from rows of vertices, each row left to right and below the one before. */
final class GeometryBuilder {
  private static final double NO_AREA = 1e-12;

  private final MeshBuilder mesh = new MeshBuilder();
  private final List<Vector3dc> positions = new ArrayList<>();

  void vertex(Vector3dc position, Vector3dc normal, double u, double v) {
    positions.add(position);
    mesh.vertex(position.x(), position.y(), position.z())
        .normal(normal.x(), normal.y(), normal.z())
        .uv(u, v);
  }

  /** Fills the band between the last two rows, leaving out the slivers at a pole. */
  void joinLastRows(int rowLength) {
    for (int lower = positions.size() - rowLength; lower < positions.size() - 1; lower++) {
      int upper = lower - rowLength;
      triangle(upper, lower, upper + 1);
      triangle(upper + 1, lower, lower + 1);
    }
  }

  Mesh build() {
    return mesh.build();
  }

  private void triangle(int a, int b, int c) {
    Vector3d side = positions.get(b).sub(positions.get(a), new Vector3d());
    if (side.cross(positions.get(c).sub(positions.get(a), new Vector3d())).length() > NO_AREA) {
      mesh.triangle(a, b, c);
    }
  }
}
