package dev.trunnion.web.jdk.patch.util;

import dev.trunnion.web.jdk.Patch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Methods of {@link Pattern} that TeaVM lacks or gets wrong, and the escapes that it lacks. */
@Patch("java.util.regex.Pattern")
public final class PatternPatch {
  private static final String HORIZONTAL = "\\t\\p{Zs}";
  private static final String VERTICAL = "\\n\\x0B\\f\\r\\x85\\u2028\\u2029";

  private PatternPatch() {}

  public static Pattern compile(String regex, int flags) {
    return original((flags & Pattern.LITERAL) != 0 ? regex : spelledOut(regex), flags);
  }

  @Patch.Original("compile")
  private static native Pattern original(String regex, int flags);

  private static String spelledOut(String regex) {
    StringBuilder out = new StringBuilder();
    int start = 0;
    for (int at = regex.indexOf('\\'); at >= 0; at = regex.indexOf('\\', start)) {
      int end = regex.startsWith("\\p{N}", at) ? at + 5 : Math.min(at + 2, regex.length());
      if (regex.startsWith("\\Q", at)) {
        end = (regex + "\\E").indexOf("\\E", at);
      }
      out.append(regex, start, at).append(replacementOf(regex.substring(at, end)));
      start = end;
    }
    return out.append(regex, start, regex.length()).toString();
  }

  private static String replacementOf(String escape) {
    return switch (escape) {
      case "\\R" -> "(?:\\r\\n|[" + VERTICAL + "])";
      case "\\v" -> "[" + VERTICAL + "]";
      case "\\h" -> "[" + HORIZONTAL + "]";
      case "\\p{N}" -> "[\\p{Nd}\\p{Nl}\\p{No}]";
      default -> escape;
    };
  }

  @Patch.Instance
  public static String[] split(Pattern pattern, CharSequence text, int limit) {
    List<String> parts = new ArrayList<>();
    Matcher matcher = pattern.matcher(text);
    int start = 0;
    while ((limit <= 0 || parts.size() + 1 < limit) && matcher.find()) {
      if (matcher.end() > 0) {
        parts.add(text.subSequence(start, matcher.start()).toString());
        start = matcher.end();
      }
    }
    parts.add(text.subSequence(start, text.length()).toString());
    while (limit == 0 && start > 0 && !parts.isEmpty() && parts.get(parts.size() - 1).isEmpty()) {
      parts.remove(parts.size() - 1);
    }
    return parts.toArray(new String[0]);
  }

  @Patch.Instance
  public static Predicate<String> asMatchPredicate(Pattern pattern) {
    return text -> pattern.matcher(text).matches();
  }

  @Patch.Instance
  public static Predicate<String> asPredicate(Pattern pattern) {
    return text -> pattern.matcher(text).find();
  }

  @Patch.Instance
  public static Stream<String> splitAsStream(Pattern pattern, CharSequence text) {
    return Stream.of(split(pattern, text, 0));
  }
}
