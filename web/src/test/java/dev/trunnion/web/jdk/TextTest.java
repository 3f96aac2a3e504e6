package dev.trunnion.web.jdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trunnion.web.jdk.java.text.TBidi;
import dev.trunnion.web.jdk.java.util.TBase64;
import dev.trunnion.web.jdk.java.util.TFormatter;
import dev.trunnion.web.jdk.java.util.THexFormat;
import dev.trunnion.web.jdk.patch.lang.StringPatch;
import dev.trunnion.web.jdk.patch.time.InstantPatch;
import dev.trunnion.web.jdk.patch.time.OffsetDateTimePatch;
import java.text.Bidi;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TextTest {
  private final Random random = new Random(1);

  @Test
  void numbersAreFormattedAsOnTheJvm() {
    for (int i = 0; i < 300; i++) {
      double number = (random.nextInt(20_001) - 10_000) / Math.pow(10, random.nextInt(-3, 9));
      Locale locale =
          List.of(Locale.ROOT, Locale.GERMANY, Locale.FRANCE, Locale.CANADA_FRENCH).get(i % 4);
      assertFormattedAlike(
          locale, "%f|%<.2f|%<,15.1f|%<-+9.0f|%<(010.3f|%<#.0f|%<e|%<.2E|%<g|%<.2g", number);
      assertFormattedAlike(
          locale,
          "%d|%<,d|%<06d|%<(d|%< d|%<x|%<#10X|%<o|%2$.3f|%2$5s",
          (int) number,
          (float) number);
    }
    assertFormattedAlike(
        Locale.ROOT,
        "%f %08f %.1f %g %d %x",
        Double.NaN,
        -1 / 0.0,
        -0.0,
        0.0,
        Long.MIN_VALUE,
        (byte) -1);
    assertFormattedAlike(
        Locale.ROOT,
        "%-5s|%.2S|%c%c|%b %b|%d%% %s",
        "a",
        "xyz",
        'c',
        0x1F600,
        null,
        "",
        null,
        null);
  }

  private static void assertFormattedAlike(Locale locale, String format, Object... arguments) {
    assertThat(new TFormatter(locale).format(format, arguments))
        .hasToString(String.format(locale, format, arguments));
  }

  @Test
  void bidiLevelsAreThoseOfTheJvm() {
    for (int i = 0; i < Integer.getInteger("trunnion.cases", 20_000) / 10; i++) {
      String text = "א" + randomText("abאבاب12٣+-$,.! \t\u0301", 12);
      text = randomText("a1 .", 3) + text + randomText("aא1 ()[]", 10);
      Bidi expected = new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
      TBidi actual = new TBidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
      assertThat(levels(text, actual::getLevelAt))
          .as(text)
          .isEqualTo(levels(text, expected::getLevelAt));
    }
  }

  @Test
  void bidiEmbeddingsAndIsolatesNest() {
    for (String text :
        List.of(
            "a \u2067א b\u2069 1",
            "א \u2066a ב\u2069! b",
            "a \u2068ב 1\u2069 😀 c",
            "a\u202eb c\u202cd",
            "א\u202aa ב.\u202cג")) {
      Bidi expected = new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
      TBidi actual = new TBidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
      assertThat(levels(text, actual::getLevelAt))
          .as(text)
          .isEqualTo(levels(text, expected::getLevelAt));
    }
  }

  /** Leaves out the embedding controls, whose levels the standard leaves open. */
  private static int[] levels(String text, IntUnaryOperator levelAt) {
    return IntStream.range(0, text.length())
        .filter(i -> text.charAt(i) < 0x202a || text.charAt(i) > 0x202e)
        .map(levelAt)
        .toArray();
  }

  @Test
  void linesEndAsOnTheJvm() {
    for (int i = 0; i < 200; i++) {
      String text = randomText("a \r\n", 8);
      assertThat(StringPatch.lines(text)).isEqualTo(text.lines().toList());
      assertThat(StringPatch.indent(text, i % 5 - 2)).isEqualTo(text.indent(i % 5 - 2));
    }
  }

  @Test
  void bytesAreEncodedAsOnTheJvm() {
    for (int length = 0; length < 70; length++) {
      byte[] bytes = new byte[length];
      random.nextBytes(bytes);
      assertThat(TBase64.getUrlEncoder().encode(bytes))
          .isEqualTo(Base64.getUrlEncoder().encode(bytes));
      assertThat(TBase64.getMimeDecoder().decode(Base64.getMimeEncoder().encode(bytes)))
          .isEqualTo(bytes);
      assertThat(THexFormat.of().formatHex(bytes)).isEqualTo(HexFormat.of().formatHex(bytes));
      assertThat(THexFormat.of().parseHex(HexFormat.of().formatHex(bytes))).isEqualTo(bytes);
    }
    for (String text : List.of("A", "AA=", "AA==AA", "A A")) {
      assertThatThrownBy(() -> TBase64.getDecoder().decode(text))
          .isInstanceOf(IllegalArgumentException.class);
    }
  }

  @Test
  void timesAreReadAndWrittenAsOnTheJvm() {
    for (String text :
        List.of(
            "2024-02-29T23:59Z", "1969-01-01t00:00:01.05-03:30", "+12024-12-31T08:00:59+14:00")) {
      OffsetDateTime time = OffsetDateTime.parse(text);
      assertThat(OffsetDateTimePatch.parse(text)).hasToString(time.toString());
      assertThat(InstantPatch.toString(time.toInstant())).isEqualTo(time.toInstant().toString());
    }
    for (String text :
        List.of("", "2023-02-29T10:00Z", "2024-01-01T10:00", "2024-01-01T10:00+19:00")) {
      assertThatThrownBy(() -> OffsetDateTimePatch.parse(text))
          .isInstanceOf(DateTimeParseException.class);
    }
  }

  private String randomText(String alphabet, int maxLength) {
    return random
        .ints(random.nextInt(maxLength), 0, alphabet.length())
        .mapToObj(i -> alphabet.substring(i, i + 1))
        .collect(Collectors.joining());
  }
}
