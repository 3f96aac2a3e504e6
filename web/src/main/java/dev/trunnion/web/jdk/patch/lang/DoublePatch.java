package dev.trunnion.web.jdk.patch.lang;

import dev.trunnion.web.jdk.Patch;
import dev.trunnion.web.jdk.number.BinaryFormat;
import dev.trunnion.web.jdk.number.DecimalParser;

/** Correctly rounded parsing. */
@Patch("java.lang.Double")
public final class DoublePatch {
  private DoublePatch() {}

  public static double parseDouble(String text) {
    return DecimalParser.parse(text, BinaryFormat.DOUBLE);
  }
}
