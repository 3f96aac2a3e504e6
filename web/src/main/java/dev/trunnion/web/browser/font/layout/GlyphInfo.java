package dev.trunnion.web.browser.font.layout;

/** One character of a run, which becomes a glyph and then gets its place. */
public final class GlyphInfo {
  // The glyph classes of GDEF.
  public static final int BASE = 1;
  static final int LIGATURE = 2;
  static final int MARK = 3;

  public int codePoint;
  public int id;
  public int cluster;

  /** A bit for each feature that applies here. */
  public int mask;

  /** The number of its syllable, from 1, in a script that has them. */
  public int syllable;

  /** What its script's rules take it for, and where in its syllable they put it. */
  public char category;

  public int position;

  /** The order of marks: the canonical combining class, as shapers have changed it. */
  public int combiningClass;

  public boolean isUnicodeMark;

  /** Whether it is invisible, and if so whether substitutions see it all the same. */
  public boolean isIgnorable;

  public boolean isSeen;
  int glyphClass;
  public boolean isSubstituted;
  public boolean isLigated;
  public boolean isMultiplied;
  public int advance;
  public int offsetX;
  public int offsetY;

  /** What a ligature shares with the marks that stood between its components. */
  int ligatureId;

  /** Which component it belongs to, from 1, or which part of a multiple substitution it is. */
  int component;

  int componentCount = 1;

  /** The index of the glyph that it is attached to, or -1. */
  int parent = -1;

  boolean isCursive;

  /** Returns a copy of all that is known before positioning. */
  public GlyphInfo copy() {
    GlyphInfo copy = new GlyphInfo();
    copy.codePoint = codePoint;
    copy.id = id;
    copy.cluster = cluster;
    copy.mask = mask;
    copy.syllable = syllable;
    copy.category = category;
    copy.position = position;
    copy.combiningClass = combiningClass;
    copy.isUnicodeMark = isUnicodeMark;
    copy.isIgnorable = isIgnorable;
    copy.isSeen = isSeen;
    copy.glyphClass = glyphClass;
    copy.isSubstituted = isSubstituted;
    copy.isLigated = isLigated;
    copy.isMultiplied = isMultiplied;
    copy.ligatureId = ligatureId;
    copy.component = component;
    copy.componentCount = componentCount;
    return copy;
  }

  public boolean isMark() {
    return glyphClass == MARK;
  }

  int components() {
    return glyphClass == LIGATURE ? componentCount : 1;
  }
}
