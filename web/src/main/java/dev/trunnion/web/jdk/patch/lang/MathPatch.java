package dev.trunnion.web.jdk.patch.lang;

import dev.trunnion.web.jdk.Patch;
import dev.trunnion.web.jdk.number.Exponential;
import dev.trunnion.web.jdk.number.Fma;
import dev.trunnion.web.jdk.number.InverseTrigonometry;
import dev.trunnion.web.jdk.number.Logarithm;
import dev.trunnion.web.jdk.number.Power;
import dev.trunnion.web.jdk.number.Trigonometry;

/**
 * The JVM's results for {@link Math}, and for {@link StrictMath}, which TeaVM passes on to it.
 * TeaVM's own are the browser's, or inexact.
 */
@Patch("java.lang.Math")
public final class MathPatch {
  private MathPatch() {}

  public static double fma(double a, double b, double c) {
    return Fma.of(a, b, c);
  }

  public static float fma(float a, float b, float c) {
    return Fma.of(a, b, c);
  }

  public static double sin(double x) {
    return Trigonometry.sin(x);
  }

  public static double cos(double x) {
    return Trigonometry.cos(x);
  }

  public static double tan(double x) {
    return Trigonometry.tan(x);
  }

  public static double asin(double x) {
    return InverseTrigonometry.asin(x);
  }

  public static double acos(double x) {
    return InverseTrigonometry.acos(x);
  }

  public static double atan(double x) {
    return InverseTrigonometry.atan(x);
  }

  public static double atan2(double y, double x) {
    return InverseTrigonometry.atan2(y, x);
  }

  public static double exp(double x) {
    return Exponential.exp(x);
  }

  public static double expm1(double x) {
    return Exponential.expm1(x);
  }

  public static double sinh(double x) {
    return Exponential.sinh(x);
  }

  public static double cosh(double x) {
    return Exponential.cosh(x);
  }

  public static double tanh(double x) {
    return Exponential.tanh(x);
  }

  public static double log(double x) {
    return Logarithm.log(x);
  }

  public static double log10(double x) {
    return Logarithm.log10(x);
  }

  public static double log1p(double x) {
    return Logarithm.log1p(x);
  }

  public static double pow(double x, double y) {
    return Power.pow(x, y);
  }

  public static double cbrt(double x) {
    return Power.cbrt(x);
  }

  public static double hypot(double x, double y) {
    return Power.hypot(x, y);
  }

  public static double toRadians(double degrees) {
    return degrees * (Math.PI / 180);
  }

  public static double toDegrees(double radians) {
    return radians * (180 / Math.PI);
  }

  public static double rint(double x) {
    double size = Math.abs(x);
    return size < 0x1p52 ? Math.copySign(size + 0x1p52 - 0x1p52, x) : x;
  }

  public static long round(double x) {
    double floor = Math.floor(x);
    return (long) (x - floor >= 0.5 ? floor + 1 : floor);
  }

  public static int round(float x) {
    return (int) Math.floor(x + 0.5);
  }

  public static double IEEEremainder(double x, double y) {
    double step = Math.abs(y);
    double rest = Math.abs(x % (2 * step));
    if (2 * rest > step) {
      rest -= step;
      rest = 2 * rest >= step ? rest - step : rest;
    }
    return Math.copySign(1, x) * rest;
  }

  public static double ulp(double x) {
    return Double.isFinite(x)
        ? Math.max(scalb(1.0, Math.getExponent(x) - 52), Double.MIN_VALUE)
        : Math.abs(x);
  }

  public static double nextAfter(double x, double toward) {
    return toward > x
        ? Math.nextUp(x)
        : toward < x ? Math.nextDown(x) : x == toward ? toward : Double.NaN;
  }

  public static float nextAfter(float x, double toward) {
    return toward > x
        ? Math.nextUp(x)
        : toward < x ? Math.nextDown(x) : x == toward ? (float) toward : Float.NaN;
  }

  /** The odd part of the exponent goes first, so that a subnormal result is rounded only once. */
  public static double scalb(double x, int exponent) {
    int left = Math.max(-2200, Math.min(exponent, 2200));
    double scaled = x * Double.longBitsToDouble((1023L + left % 512) << 52);
    for (int steps = Math.abs(left / 512); steps > 0; steps--) {
      scaled *= left > 0 ? 0x1p512 : 0x1p-512;
    }
    return scaled;
  }

  public static float scalb(float x, int exponent) {
    return (float) scalb((double) x, exponent);
  }

  public static long multiplyFull(int a, int b) {
    return (long) a * b;
  }

  public static long multiplyHigh(long a, long b) {
    long aLow = a & 0xFFFFFFFFL;
    long bLow = b & 0xFFFFFFFFL;
    long middle = (a >> 32) * bLow + ((aLow * bLow) >>> 32);
    return (a >> 32) * (b >> 32)
        + (middle >> 32)
        + ((aLow * (b >> 32) + (middle & 0xFFFFFFFFL)) >> 32);
  }
}
