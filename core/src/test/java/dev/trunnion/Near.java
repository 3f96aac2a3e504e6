package dev.trunnion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;

/** Assertions on vectors, rotations and matrices. */
public final class Near {
  private Near() {}

  public static void assertNear(Vector3dc actual, double x, double y, double z) {
    assertThat(actual.distance(x, y, z))
        .as("%s is near (%s, %s, %s)", actual, x, y, z)
        .isLessThan(1e-9);
  }

  public static void assertNear(Vector3dc actual, Vector3dc expected) {
    assertNear(actual, expected.x(), expected.y(), expected.z());
  }

  public static void assertNear(Matrix4x3dc actual, Matrix4x3dc expected) {
    assertThat(actual.get(new double[12]))
        .containsExactly(expected.get(new double[12]), within(1e-9));
  }

  public static void assertNear(Quaterniondc actual, Quaterniondc expected) {
    assertNear(new Matrix4x3d().rotation(actual), new Matrix4x3d().rotation(expected));
  }
}
