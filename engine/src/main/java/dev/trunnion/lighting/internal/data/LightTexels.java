package dev.trunnion.lighting.internal.data;

import org.joml.Vector2d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/**
 * Texels of linear light, each with the share of it that is open sky. One takes five bytes: RGBE,
 * which is three channels and their shared exponent, and then the share.
 */
public final class LightTexels {
  static final int BYTES = 5;
  private static final int EXPONENT_BIAS = 128;
  private static final double LARGEST_HALF = 65_000;

  final byte[] bytes;

  public LightTexels(int count) {
    bytes = new byte[BYTES * count];
  }

  public void set(int texel, Vector4dc light) {
    double largest = Math.min(Math.max(light.x(), Math.max(light.y(), light.z())), LARGEST_HALF);
    // The largest channel gets all eight bits.
    int exponent = Math.max(Math.getExponent(largest) - 7, -EXPONENT_BIAS);
    for (int channel = 0; channel < 3; channel++) {
      bytes[BYTES * texel + channel] = toByte(Math.scalb(light.get(channel), -exponent));
    }
    bytes[BYTES * texel + 3] = (byte) (exponent + EXPONENT_BIAS);
    bytes[BYTES * texel + 4] = toByte(255 * light.w());
  }

  public Vector4d get(int texel, Vector4d dest) {
    int at = BYTES * texel;
    double scale = Math.scalb(1.0, byteAt(at + 3) - EXPONENT_BIAS);
    return dest.set(
        byteAt(at) * scale, byteAt(at + 1) * scale, byteAt(at + 2) * scale, byteAt(at + 4) / 255.0);
  }

  /** Filters the {@link Octahedral} map that starts at a texel, as the GPU does. */
  public Vector4d sample(int first, int size, Vector3dc direction, Vector4d dest) {
    Vector2d point = Octahedral.point(direction, new Vector2d()).mul(size - 1);
    int left = Math.min((int) point.x, size - 2);
    int top = Math.min((int) point.y, size - 2);
    Vector4d texel = new Vector4d();
    dest.zero();
    for (int y = top; y < top + 2; y++) {
      for (int x = left; x < left + 2; x++) {
        double weight = (1 - Math.abs(point.x - x)) * (1 - Math.abs(point.y - y));
        dest.fma(weight, get(first + y * size + x, texel));
      }
    }
    return dest;
  }

  private int byteAt(int index) {
    return Byte.toUnsignedInt(bytes[index]);
  }

  private static byte toByte(double value) {
    return (byte) Math.min(Math.round(value), 255);
  }
}
