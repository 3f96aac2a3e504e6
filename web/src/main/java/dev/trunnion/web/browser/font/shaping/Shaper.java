package dev.trunnion.web.browser.font.shaping;

import dev.trunnion.ui.internal.text.FontFace;
import dev.trunnion.ui.internal.text.Script;
import dev.trunnion.web.browser.font.layout.GlyphBuffer;
import dev.trunnion.web.browser.font.layout.GlyphInfo;
import dev.trunnion.web.browser.font.layout.Lookup;
import dev.trunnion.web.browser.font.layout.Positioning;
import dev.trunnion.web.browser.font.layout.Substitution;
import dev.trunnion.web.browser.font.sfnt.CharacterMap;
import dev.trunnion.web.browser.font.sfnt.FontData;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Shapes the runs of one font, script and direction. */
public final class Shaper {
  private static final Set<String> RIGHT_TO_LEFT_SCRIPTS =
      Set.of("arab", "hebr", "syrc", "thaa", "nkoo", "adlm", "mand", "samr", "rohg");

  /** The living scripts for which HarfBuzz has rules, and this has none, by ISO 15924 code. */
  public static final Set<String> UNRULED_SCRIPTS =
      Set.of(
          "sinh", "khmr", "mymr", "tibt", "mong", "syrc", "nkoo", "adlm", "java", "bali", "sund",
          "lana", "cham", "cakm", "mtei", "rohg", "mand", "lepc", "limb", "bugi", "batk", "saur",
          "sylo", "newa", "tirh");

  private static final int FRACTION_SLASH = 0x2044;

  private final FontData data;
  private final CharacterMap characters;
  private final Script script;
  private final boolean isRightToLeftScript;
  private final FeaturePlan plan;
  private final ScriptRules rules;
  private final int mirrored;
  private final int numerator;
  private final int denominator;
  private final int fraction;

  public Shaper(FontData data, CharacterMap characters, Script script) {
    this.data = data;
    this.characters = characters;
    this.script = script;
    String name =
        new String(ByteBuffer.allocate(4).putInt(script.tag()).array(), StandardCharsets.US_ASCII)
            .toLowerCase(Locale.ROOT);
    isRightToLeftScript = RIGHT_TO_LEFT_SCRIPTS.contains(name);
    plan = new FeaturePlan(data, openTypeTagsOf(name));
    rules = rulesOf(name);
    if (UNRULED_SCRIPTS.contains(name)) {
      System.getLogger(Shaper.class.getName())
          .log(
              System.Logger.Level.WARNING,
              "Text in the script "
                  + name
                  + " is not shaped in a browser, so its letters may be out of order or unjoined.");
    }
    if (script.isSimple()) {
      plan.disable(FontFace.OFF_IN_SIMPLE_SCRIPTS);
    }
    plan.add(0, "rvrn");
    plan.endStage();
    plan.add(0, script.isRightToLeft() ? new String[] {"rtla"} : new String[] {"ltra", "ltrm"});
    mirrored = script.isRightToLeft() ? plan.addMasked(0, "rtlm") : 0;
    fraction = plan.addMasked(0, "frac");
    numerator = plan.addMasked(0, "numr");
    denominator = plan.addMasked(0, "dnom");
    plan.add(Lookup.RANDOM, "rand");
    rules.plan(plan);
    plan.add(Lookup.SEES_JOINER | Lookup.SEES_NON_JOINER, "mark", "mkmk");
    plan.add(
        0, "abvm", "blwm", "ccmp", "locl", "rlig", "calt", "clig", "curs", "dist", "kern", "liga",
        "rclt");
    plan.endStage();
  }

  /** Shapes a part of a text, as {@link FontFace#shape} does. */
  public void shape(String text, int start, int end, FontFace.GlyphSink sink) {
    GlyphBuffer buffer = graphemesOf(text, start, end);
    // A font's lookups are written for their script's own direction.
    boolean isBackward = isRightToLeftScript && (script.isRightToLeft() || !isNumber(buffer));
    if (isBackward != script.isRightToLeft()) {
      reverseGraphemes(buffer);
    }
    rules.prepare(buffer);
    if (script.isRightToLeft()) {
      buffer.glyphs.forEach(this::mirror);
    }
    new Normaliser(characters, rules).normalise(buffer);
    maskFractions(buffer, isBackward);
    rules.setMasks(buffer, text.substring(0, start), text.substring(end));

    Substitution substitution = new Substitution(data, buffer);
    buffer.glyphs.forEach(substitution::classify);
    plan.substitute(substitution, buffer);
    position(buffer, isBackward);

    if (isBackward) {
      buffer.reverse(0, buffer.size());
    }
    removeInvisible(buffer);
    if (script.isRightToLeft()) {
      buffer.reverse(0, buffer.size());
    }
    buffer.glyphs.forEach(
        glyph -> sink.add(glyph.id, glyph.cluster, glyph.offsetX, glyph.offsetY, glyph.advance));
  }

  private static List<String> openTypeTagsOf(String name) {
    IndicScript indic = IndicScript.named(name);
    return switch (name) {
      case "zyyy" -> List.of();
      case "hira" -> List.of("kana");
      case "laoo" -> List.of("lao ");
      case "nkoo" -> List.of("nko ");
      case "mymr" -> List.of("mym2", name);
      default -> indic == null ? List.of(name) : List.of(indic.newTag, name);
    };
  }

  private ScriptRules rulesOf(String name) {
    IndicScript indic = IndicScript.named(name);
    return switch (name) {
      case "arab" -> new ArabicRules();
      case "hebr" -> new HebrewRules();
      case "thai", "laoo" -> new ThaiRules();
      case "hang" -> new HangulRules(characters);
      default ->
          indic == null || plan.gsub.script.matches("DFLT|latn")
              ? new ScriptRules()
              : new IndicRules(indic, data, characters);
    };
  }

  /** Returns characters of which each grapheme's share a cluster. */
  private static GlyphBuffer graphemesOf(String text, int start, int end) {
    GlyphBuffer buffer = new GlyphBuffer();
    boolean isHalfOfFlag = false;
    for (int i = start, before = 0, cluster = start; i < end; i += Character.charCount(before)) {
      int codePoint = text.codePointAt(i);
      boolean isOfFlag = Characters.isRegionalIndicator(codePoint);
      cluster = Characters.continues(before, codePoint) || (isHalfOfFlag && isOfFlag) ? cluster : i;
      isHalfOfFlag = isOfFlag && !isHalfOfFlag;
      GlyphInfo glyph = new GlyphInfo();
      Characters.describe(glyph, codePoint);
      glyph.cluster = cluster;
      glyph.mask = FeaturePlan.GLOBAL;
      buffer.glyphs.add(glyph);
      before = codePoint;
    }
    return buffer;
  }

  private static boolean isNumber(GlyphBuffer buffer) {
    return buffer.glyphs.stream().noneMatch(glyph -> Character.isLetter(glyph.codePoint))
        && buffer.glyphs.stream()
            .anyMatch(glyph -> isDigit(glyph) || Characters.isRegionalIndicator(glyph.codePoint));
  }

  private static boolean isDigit(GlyphInfo glyph) {
    return Character.getType(glyph.codePoint) == Character.DECIMAL_DIGIT_NUMBER;
  }

  private static void reverseGraphemes(GlyphBuffer buffer) {
    buffer.glyphs.sort(Comparator.comparingInt(glyph -> -glyph.cluster));
  }

  private void mirror(GlyphInfo glyph) {
    int mirror = UnicodeData.mirrorOf(glyph.codePoint);
    if (mirror != glyph.codePoint && characters.has(mirror)) {
      glyph.codePoint = mirror;
    } else {
      glyph.mask |= mirrored;
    }
  }

  private void maskFractions(GlyphBuffer buffer, boolean isBackward) {
    boolean hasFractions = fraction != 0 || (numerator != 0 && denominator != 0);
    for (int slash = 1; hasFractions && slash + 1 < buffer.size(); slash++) {
      if (buffer.get(slash).codePoint == FRACTION_SLASH
          && isDigit(buffer.get(slash - 1))
          && isDigit(buffer.get(slash + 1))) {
        buffer.get(slash).mask |= fraction;
        maskDigits(buffer, slash, -1, isBackward ? denominator : numerator);
        maskDigits(buffer, slash, 1, isBackward ? numerator : denominator);
      }
    }
  }

  private void maskDigits(GlyphBuffer buffer, int slash, int step, int mask) {
    for (int i = slash + step; i >= 0 && i < buffer.size() && isDigit(buffer.get(i)); i += step) {
      buffer.get(i).mask |= fraction | mask;
    }
  }

  private void position(GlyphBuffer buffer, boolean isBackward) {
    for (GlyphInfo glyph : buffer.glyphs) {
      glyph.advance = data.advanceOf(glyph.id);
      if (glyph.id != 0
          && !glyph.isLigated
          && Spaces.isSpace(glyph.codePoint)
          && !characters.has(glyph.codePoint)) {
        glyph.advance = Spaces.widthOf(glyph.codePoint, glyph.advance, data, characters);
      }
    }
    boolean isPositioned = data.table("GPOS") >= 0 && rules.usesPositioning(plan.gpos);
    Positioning positioning = new Positioning(data, buffer, isBackward);
    if (isPositioned) {
      plan.position(positioning);
    }
    if (!script.isSimple() && !(isPositioned && plan.gpos.has("kern"))) {
      FallbackPositioning.kern(data, buffer, isBackward);
    }
    for (GlyphInfo glyph : buffer.glyphs) {
      if (glyph.isMark() && rules.zeroesMarks()) {
        // With nothing to place it, a mark hangs over the glyph before it.
        glyph.offsetX -= isPositioned || isBackward ? 0 : glyph.advance;
        glyph.advance = 0;
      }
    }
    positioning.resolveAttachments();
    if (!isPositioned && rules.placesMarks()) {
      FallbackPositioning.placeMarks(data, buffer, isBackward);
    }
  }

  private static void removeInvisible(GlyphBuffer buffer) {
    for (int i = 0; i < buffer.size(); ) {
      if (buffer.get(i).isIgnorable && !buffer.get(i).isSubstituted) {
        buffer.delete(i);
      } else {
        i++;
      }
    }
  }
}
