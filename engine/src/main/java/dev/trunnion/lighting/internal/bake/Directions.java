package dev.trunnion.lighting.internal.bake;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Evenly spread directions. */
final class Directions {
  private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

  private Directions() {}

  /** Returns a Fibonacci lattice on the sphere. */
  static List<Vector3d> onSphere(int count) {
    return IntStream.range(0, count).mapToObj(i -> onSpiral(i, 1 - (2 * i + 1.0) / count)).toList();
  }

  /** Returns the direction at a height on Y, at a number of golden angles around that axis. */
  static Vector3d onSpiral(int turns, double y) {
    double radius = Math.sqrt(1 - y * y);
    return new Vector3d(
        radius * StrictMath.cos(GOLDEN_ANGLE * turns),
        y,
        radius * StrictMath.sin(GOLDEN_ANGLE * turns));
  }
}
