package dev.trunnion.web.jdk.java.util;

import java.io.Serializable;
import java.util.random.RandomGenerator;

/** The linear congruential generator that {@code java.util.Random} specifies. */
@SuppressWarnings("serial") // It is never serialised.
public class TRandom implements RandomGenerator, Serializable {
  private static final long MULTIPLIER = 0x5DEECE66DL;
  private static final int BITS = 48;
  private static final long MASK = (1L << BITS) - 1;

  private long state;
  private double spareGaussian;

  public TRandom() {
    this((long) (Math.random() * MASK));
  }

  public TRandom(long seed) {
    setSeed(seed);
  }

  public void setSeed(long seed) {
    state = (seed ^ MULTIPLIER) & MASK;
    spareGaussian = Double.NaN;
  }

  protected int next(int bits) {
    state = (state * MULTIPLIER + 0xB) & MASK;
    return (int) (state >>> (BITS - bits));
  }

  @Override
  public int nextInt() {
    return next(32);
  }

  @Override
  public int nextInt(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("bound must be positive");
    } else if (Integer.bitCount(bound) == 1) {
      return (int) (((long) bound * next(31)) >> 31);
    }
    int bits = next(31);
    while (bits - bits % bound + (bound - 1) < 0) {
      bits = next(31);
    }
    return bits % bound;
  }

  @Override
  public long nextLong() {
    return ((long) next(32) << 32) + next(32);
  }

  @Override
  public void nextBytes(byte[] bytes) {
    int bits = 0;
    for (int i = 0; i < bytes.length; i++) {
      bits = i % Integer.BYTES == 0 ? nextInt() : bits >>> Byte.SIZE;
      bytes[i] = (byte) bits;
    }
  }

  @Override
  public boolean nextBoolean() {
    return next(1) != 0;
  }

  @Override
  public float nextFloat() {
    return next(24) * 0x1p-24f;
  }

  @Override
  public double nextDouble() {
    return (((long) next(26) << 27) + next(27)) * 0x1p-53;
  }

  /** Marsaglia's polar method, which makes two at a time. */
  @Override
  public double nextGaussian() {
    double gaussian = spareGaussian;
    spareGaussian = Double.NaN;
    while (Double.isNaN(gaussian)) {
      double x = 2 * nextDouble() - 1;
      double y = 2 * nextDouble() - 1;
      double square = x * x + y * y;
      // Outside the unit circle, and at its centre, both are NaN.
      double scale = square < 1 ? Math.sqrt(-2 * StrictMath.log(square) / square) : Double.NaN;
      gaussian = x * scale;
      spareGaussian = y * scale;
    }
    return gaussian;
  }
}
