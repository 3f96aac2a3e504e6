package generators;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Flat-shaded blocks with bevelled edges, each on one bone: one primitive of a skinned mesh. */
final class Blocks {
  final List<Vector3d> positions = new ArrayList<>();
  private final List<Vector3d> normals = new ArrayList<>();
  private final List<Integer> bones = new ArrayList<>();

  void add(int bone, Vector3dc centre, Vector3dc size, double bevel) {
    // A corner has three points: on each axis, the one that still reaches the face.
    BiFunction<Integer, Integer, Vector3d> point =
        (corner, axis) ->
            new Vector3d(size)
                .div(2)
                .sub(new Vector3d(bevel).setComponent(axis, 0))
                .mul((corner & 1) * 2 - 1, (corner & 2) - 1, (corner >> 1 & 2) - 1);
    for (int corner = 0; corner < 8; corner++) {
      polygon(bone, centre, point.apply(corner, 0), point.apply(corner, 1), point.apply(corner, 2));
      for (int axis = 0; axis < 3; axis++) {
        int u = (axis + 1) % 3;
        int v = (axis + 2) % 3;
        if ((corner & (1 << u | 1 << v)) == 0) {
          polygon(
              bone,
              centre,
              point.apply(corner, axis),
              point.apply(corner | 1 << u, axis),
              point.apply(corner | 1 << u | 1 << v, axis),
              point.apply(corner | 1 << v, axis));
        }
        if ((corner & 1 << axis) == 0) {
          polygon(
              bone,
              centre,
              point.apply(corner, u),
              point.apply(corner | 1 << axis, u),
              point.apply(corner | 1 << axis, v),
              point.apply(corner, v));
        }
      }
    }
  }

  Map<String, Integer> attributes(Glb glb) {
    byte[] joints = new byte[4 * bones.size()];
    double[] weights = new double[joints.length];
    for (int i = 0; i < bones.size(); i++) {
      joints[4 * i] = bones.get(i).byteValue();
      weights[4 * i] = 1;
    }
    return Map.of(
        "POSITION",
        vectors(glb, positions.stream()),
        "NORMAL",
        vectors(glb, normals.stream()),
        "JOINTS_0",
        glb.bytes(joints),
        "WEIGHTS_0",
        glb.floats(weights, 4, true));
  }

  static int vectors(Glb glb, Stream<Vector3d> vectors) {
    return glb.floats(
        vectors.flatMapToDouble(v -> DoubleStream.of(v.x, v.y, v.z)).toArray(), 3, true);
  }

  /**
   * Adds a convex face, whose corners are given from the block's centre and in either direction.
   */
  private void polygon(int bone, Vector3dc centre, Vector3d... corners) {
    Vector3d normal =
        corners[1]
            .sub(corners[0], new Vector3d())
            .cross(corners[2].sub(corners[0], new Vector3d()))
            .normalize();
    int flip = normal.dot(corners[0]) < 0 ? 1 : 0;
    normal.mul(1 - 2 * flip);
    for (int i = 1; i + 1 < corners.length; i++) {
      for (int corner : new int[] {0, i + flip, i + 1 - flip}) {
        positions.add(corners[corner].add(centre, new Vector3d()));
        normals.add(normal);
        bones.add(bone);
      }
    }
  }
}
