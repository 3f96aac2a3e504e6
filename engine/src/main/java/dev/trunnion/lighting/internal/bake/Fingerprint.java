package dev.trunnion.lighting.internal.bake;

import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/**
 * A 64-bit hash of numbers. It rounds them, so that saving and loading a scene cannot change it.
 */
final class Fingerprint {
  private static final double STEPS_PER_UNIT = 9973;

  private long value;

  Fingerprint addBits(long bits) {
    value = (value ^ bits ^ 1) * 0x9E3779B97F4A7C15L;
    value ^= value >>> 29;
    return this;
  }

  Fingerprint add(double number) {
    return addBits(Math.round(number * STEPS_PER_UNIT));
  }

  Fingerprint add(boolean flag) {
    return addBits(flag ? 1 : 0);
  }

  Fingerprint add(float @Nullable [] numbers) {
    for (int i = 0; numbers != null && i < numbers.length; i++) {
      add(numbers[i]);
    }
    return this;
  }

  Fingerprint add(Vector3dc vector) {
    return add(vector.x()).add(vector.y()).add(vector.z());
  }

  Fingerprint add(Vector4dc vector) {
    return add(vector.x()).add(vector.y()).add(vector.z()).add(vector.w());
  }

  Fingerprint add(Matrix4x3dc matrix) {
    for (int column = 0; column < 4; column++) {
      add(matrix.getColumn(column, new Vector3d()));
    }
    return this;
  }

  long value() {
    return value;
  }
}
