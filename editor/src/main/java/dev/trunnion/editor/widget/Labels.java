package dev.trunnion.editor.widget;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Formats identifiers for display. */
public final class Labels {
  private static final Pattern WORD_START =
      Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})|_");

  private static final Set<String> ACRONYMS = Set.of("fov", "msaa", "fxaa", "lut", "ior");

  private Labels() {}

  /** Makes "castShadows" into "Cast Shadows". */
  public static String of(String name) {
    if (ACRONYMS.contains(name)) {
      return name.toUpperCase(Locale.ROOT);
    }
    String words = WORD_START.matcher(name).replaceAll(" ").strip();
    return words.isEmpty() ? name : Character.toUpperCase(words.charAt(0)) + words.substring(1);
  }
}
