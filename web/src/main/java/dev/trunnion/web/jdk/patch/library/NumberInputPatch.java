package dev.trunnion.web.jdk.patch.library;

import dev.trunnion.web.jdk.Patch;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Leaves out Jackson's fast parsers, which are large and need a {@code VarHandle}. */
@Patch("com.fasterxml.jackson.core.io.NumberInput")
public final class NumberInputPatch {
  private NumberInputPatch() {}

  public static double parseDouble(String text, boolean isFast) {
    return Double.parseDouble(text);
  }

  public static double parseDouble(char[] text, int start, int length, boolean isFast) {
    return Double.parseDouble(new String(text, start, length));
  }

  public static float parseFloat(String text, boolean isFast) {
    return Float.parseFloat(text);
  }

  public static float parseFloat(char[] text, int start, int length, boolean isFast) {
    return Float.parseFloat(new String(text, start, length));
  }

  public static BigDecimal parseBigDecimal(String text, boolean isFast) {
    return new BigDecimal(text);
  }

  public static BigDecimal parseBigDecimal(char[] text, boolean isFast) {
    return new BigDecimal(text);
  }

  public static BigDecimal parseBigDecimal(char[] text, int start, int length, boolean isFast) {
    return new BigDecimal(text, start, length);
  }

  public static BigInteger parseBigInteger(String text, boolean isFast) {
    return new BigInteger(text);
  }
}
