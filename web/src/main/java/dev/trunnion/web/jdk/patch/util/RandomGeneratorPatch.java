package dev.trunnion.web.jdk.patch.util;

import dev.trunnion.web.jdk.Patch;
import java.util.random.RandomGenerator;

/**
 * The JVM's way to bytes, and to a bounded number: the low bits for a power of two, and else by
 * rejection.
 */
@Patch("java.util.random.RandomGenerator")
public final class RandomGeneratorPatch {
  private RandomGeneratorPatch() {}

  @Patch.Instance
  public static int nextInt(RandomGenerator random, int bound) {
    return nextInt(random, 0, bound);
  }

  @Patch.Instance
  public static long nextLong(RandomGenerator random, long bound) {
    return nextLong(random, 0, bound);
  }

  @Patch.Instance
  public static int nextInt(RandomGenerator random, int origin, int bound) {
    requireRange(origin < bound);
    int range = bound - origin;
    while (true) {
      int bits = random.nextInt();
      int half = bits >>> 1;
      if (Integer.bitCount(range) == 1) {
        return origin + (bits & (range - 1));
      } else if (range > 0 && half - half % range + (range - 1) >= 0) {
        return origin + half % range;
      } else if (range < 0 && bits >= origin && bits < bound) {
        return bits;
      }
    }
  }

  @Patch.Instance
  public static long nextLong(RandomGenerator random, long origin, long bound) {
    requireRange(origin < bound);
    long range = bound - origin;
    while (true) {
      long bits = random.nextLong();
      long half = bits >>> 1;
      if (Long.bitCount(range) == 1) {
        return origin + (bits & (range - 1));
      } else if (range > 0 && half - half % range + (range - 1) >= 0) {
        return origin + half % range;
      } else if (range < 0 && bits >= origin && bits < bound) {
        return bits;
      }
    }
  }

  @Patch.Instance
  public static void nextBytes(RandomGenerator random, byte[] bytes) {
    long bits = 0;
    for (int i = 0; i < bytes.length; i++) {
      bits = i % Long.BYTES == 0 ? random.nextLong() : bits >>> Byte.SIZE;
      bytes[i] = (byte) bits;
    }
  }

  private static void requireRange(boolean isValid) {
    if (!isValid) {
      throw new IllegalArgumentException("bound must be greater than origin");
    }
  }
}
