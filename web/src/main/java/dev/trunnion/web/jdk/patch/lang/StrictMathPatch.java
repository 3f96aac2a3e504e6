package dev.trunnion.web.jdk.patch.lang;

import dev.trunnion.web.jdk.Patch;

/** Methods of {@link StrictMath} that TeaVM lacks. */
@Patch("java.lang.StrictMath")
public final class StrictMathPatch {
  private StrictMathPatch() {}

  public static double fma(double a, double b, double c) {
    return Math.fma(a, b, c);
  }

  public static float fma(float a, float b, float c) {
    return Math.fma(a, b, c);
  }

  public static double nextDown(double x) {
    return Math.nextDown(x);
  }

  public static float nextDown(float x) {
    return Math.nextDown(x);
  }

  public static double scalb(double x, int exponent) {
    return Math.scalb(x, exponent);
  }

  public static float scalb(float x, int exponent) {
    return Math.scalb(x, exponent);
  }
}
