package dev.trunnion.web.jdk.patch.lang;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.trunnion.web.jdk.Patch;

/**
 * The shortest digits that identify a number, as JDK 19 and later write them. TeaVM's {@code
 * toString} and concatenation come here.
 */
@Patch("java.lang.StringBuilder")
public final class StringBuilderPatch {
  private StringBuilderPatch() {}

  @Patch.Instance
  public static StringBuilder append(StringBuilder text, double number) {
    return text.append(NumberOutput.toString(number, true));
  }

  @Patch.Instance
  public static StringBuilder append(StringBuilder text, float number) {
    return text.append(NumberOutput.toString(number, true));
  }

  @Patch.Instance
  public static StringBuilder insert(StringBuilder text, int index, double number) {
    return text.insert(index, Double.toString(number));
  }

  @Patch.Instance
  public static StringBuilder insert(StringBuilder text, int index, float number) {
    return text.insert(index, Float.toString(number));
  }

  /** TeaVM's breaks surrogate pairs. */
  @Patch.Instance
  public static StringBuilder reverse(StringBuilder text) {
    int[] codePoints = text.toString().codePoints().toArray();
    text.setLength(0);
    for (int i = codePoints.length - 1; i >= 0; i--) {
      text.appendCodePoint(codePoints[i]);
    }
    return text;
  }
}
