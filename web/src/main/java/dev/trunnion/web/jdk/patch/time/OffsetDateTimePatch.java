package dev.trunnion.web.jdk.patch.time;

import dev.trunnion.web.jdk.Patch;
import java.time.DateTimeException;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the time of a saved game without {@code DateTimeFormatter}, which would bring the tz
 * database and the calendars into every game.
 */
@Patch("java.time.OffsetDateTime")
public final class OffsetDateTimePatch {
  private static final Pattern ISO_8601 =
      Pattern.compile(
          "(\\d{4}|[+-]\\d{4,9})-(\\d\\d)-(\\d\\d)[Tt](\\d\\d):(\\d\\d)(?::(\\d\\d)(?:\\.(\\d{0,9}))?)?"
              + "([Zz]|[+-]\\d\\d(?::\\d\\d){0,2})");
  private static final int NANO_DIGITS = 9;

  private OffsetDateTimePatch() {}

  public static OffsetDateTime parse(CharSequence text) {
    Matcher parts = ISO_8601.matcher(text);
    try {
      if (!parts.matches()) {
        throw new DateTimeException("expected a time such as 2024-12-31T23:59:00+01:00");
      }
      String fraction = Objects.requireNonNullElse(parts.group(7), "");
      return OffsetDateTime.of(
          number(parts, 1),
          number(parts, 2),
          number(parts, 3),
          number(parts, 4),
          number(parts, 5),
          number(parts, 6),
          Integer.parseInt(fraction + "0".repeat(NANO_DIGITS - fraction.length())),
          ZoneOffset.of(parts.group(8).replace('z', 'Z')));
    } catch (DateTimeException e) {
      throw new DateTimeParseException(
          "Text '" + text + "' could not be parsed: " + e.getMessage(), text, 0);
    }
  }

  private static int number(Matcher parts, int group) {
    return Integer.parseInt(Objects.requireNonNullElse(parts.group(group), "0"));
  }
}
