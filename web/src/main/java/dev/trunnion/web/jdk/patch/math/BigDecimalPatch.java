package dev.trunnion.web.jdk.patch.math;

import dev.trunnion.web.jdk.Patch;
import dev.trunnion.web.jdk.number.BinaryFormat;
import java.math.BigDecimal;

/** Correctly rounded conversions. */
@Patch("java.math.BigDecimal")
public final class BigDecimalPatch {
  private BigDecimalPatch() {}

  @Patch.Instance
  public static double doubleValue(BigDecimal number) {
    return BinaryFormat.DOUBLE.roundDecimal(number.unscaledValue(), -number.scale());
  }

  @Patch.Instance
  public static float floatValue(BigDecimal number) {
    return (float) BinaryFormat.FLOAT.roundDecimal(number.unscaledValue(), -number.scale());
  }
}
