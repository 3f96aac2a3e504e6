package dev.trunnion.web.jdk.patch.lang;

import dev.trunnion.web.jdk.BrowserText;
import dev.trunnion.web.jdk.Patch;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** Methods of {@link String} that TeaVM lacks or gets wrong. */
@Patch("java.lang.String")
public final class StringPatch {
  private StringPatch() {}

  @Patch.Constructor
  public static char[] fromLowBytes(byte[] low, int high, int start, int count) {
    char[] text = new char[count];
    for (int i = 0; i < count; i++) {
      text[i] = (char) ((high << 8) | (low[start + i] & 0xFF));
    }
    return text;
  }

  @Patch.Instance
  public static Stream<String> lines(String text) {
    List<String> lines = new ArrayList<>();
    int start = 0;
    while (start < text.length()) {
      int end = start;
      while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
        end++;
      }
      lines.add(text.substring(start, end));
      start = end + (text.startsWith("\r\n", end) ? 2 : 1);
    }
    return lines.stream();
  }

  @Patch.Instance
  public static String indent(String text, int spaces) {
    StringBuilder indented = new StringBuilder();
    for (String line : lines(text).toList()) {
      int blank = line.length() - line.stripLeading().length();
      indented.append(" ".repeat(Math.max(spaces, 0)));
      indented.append(line, Math.min(Math.max(-spaces, 0), blank), line.length()).append('\n');
    }
    return indented.toString();
  }

  @Patch.Instance
  public static <R> R transform(String text, Function<? super String, ? extends R> function) {
    return function.apply(text);
  }

  @Patch.Instance
  public static boolean isBlank(String text) {
    return text.stripLeading().isEmpty();
  }

  @Patch.Instance
  public static String toUpperCase(String text) {
    return toUpperCase(text, Locale.ROOT);
  }

  @Patch.Instance
  public static String toUpperCase(String text, Locale locale) {
    return isPlain(text, locale)
        ? shifted(text, 'a', 'A')
        : BrowserText.toUpperCase(text, locale.getLanguage());
  }

  @Patch.Instance
  public static String toLowerCase(String text) {
    return toLowerCase(text, Locale.ROOT);
  }

  @Patch.Instance
  public static String toLowerCase(String text, Locale locale) {
    return isPlain(text, locale)
        ? shifted(text, 'A', 'a')
        : BrowserText.toLowerCase(text, locale.getLanguage());
  }

  private static boolean isPlain(String text, Locale locale) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 'z') {
        return false;
      }
    }
    return locale.getLanguage().isEmpty();
  }

  private static String shifted(String text, char from, char to) {
    char[] letters = text.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      int letter = letters[i] - from;
      letters[i] = letter >= 0 && letter <= 'z' - 'a' ? (char) (to + letter) : letters[i];
    }
    return new String(letters);
  }
}
