package dev.trunnion.web.jdk.patch.util;

import dev.trunnion.web.jdk.Patch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Methods of {@link Matcher} that TeaVM lacks. */
@Patch("java.util.regex.Matcher")
@SuppressWarnings("JdkObsolete") // TeaVM's matcher appends only to a StringBuffer.
public final class MatcherPatch {
  private MatcherPatch() {}

  @Patch.Instance
  public static Matcher appendReplacement(Matcher matcher, StringBuilder out, String replacement) {
    StringBuffer part = new StringBuffer();
    matcher.appendReplacement(part, replacement);
    out.append(part.toString());
    return matcher;
  }

  @Patch.Instance
  public static StringBuilder appendTail(Matcher matcher, StringBuilder out) {
    return out.append(matcher.appendTail(new StringBuffer()).toString());
  }

  @Patch.Instance
  public static String replaceAll(Matcher matcher, Function<MatchResult, String> replacer) {
    StringBuffer out = new StringBuffer();
    matcher.reset();
    while (matcher.find()) {
      matcher.appendReplacement(out, replacer.apply(matcher));
    }
    return matcher.appendTail(out).toString();
  }

  @Patch.Instance
  public static Stream<MatchResult> results(Matcher matcher) {
    List<MatchResult> results = new ArrayList<>();
    while (matcher.find()) {
      results.add(matcher.toMatchResult());
    }
    return results.stream();
  }
}
