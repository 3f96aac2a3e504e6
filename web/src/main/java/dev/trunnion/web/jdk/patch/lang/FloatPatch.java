package dev.trunnion.web.jdk.patch.lang;

import dev.trunnion.web.jdk.Patch;
import dev.trunnion.web.jdk.number.BinaryFormat;
import dev.trunnion.web.jdk.number.DecimalParser;

/** Correctly rounded parsing. */
@Patch("java.lang.Float")
public final class FloatPatch {
  private FloatPatch() {}

  public static float parseFloat(String text) {
    return (float) DecimalParser.parse(text, BinaryFormat.FLOAT);
  }
}
