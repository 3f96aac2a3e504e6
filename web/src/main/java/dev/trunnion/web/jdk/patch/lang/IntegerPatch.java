package dev.trunnion.web.jdk.patch.lang;

import dev.trunnion.web.jdk.Patch;

/** Methods of {@link Integer} that TeaVM lacks. */
@Patch("java.lang.Integer")
public final class IntegerPatch {
  private IntegerPatch() {}

  public static int parseUnsignedInt(String text) {
    return parseUnsignedInt(text, 10);
  }

  public static int parseUnsignedInt(String text, int radix) {
    long value = Long.parseLong(text, radix);
    if (text.startsWith("-") || value >>> Integer.SIZE != 0) {
      throw new NumberFormatException("Not an unsigned int: " + text);
    }
    return (int) value;
  }
}
