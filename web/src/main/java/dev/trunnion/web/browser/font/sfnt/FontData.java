package dev.trunnion.web.browser.font.sfnt;

import dev.trunnion.ui.internal.text.FontFile;
import java.util.function.IntPredicate;

/**
 * A font file's numbers, by their offsets from its start, and the structures that its tables share.
 * All outside the file is zero, so a damaged or absent table reads as an empty one.
 */
public final class FontData {
  /** The offset of what is absent. So is any other that is negative. */
  public static final int NULL = Integer.MIN_VALUE / 2;

  private static final int RANGE_BYTES = 6;

  private final FontFile file;
  private final byte[] bytes;
  private final int metrics;
  private final int metricCount;

  public FontData(FontFile file) {
    this.file = file;
    bytes = file.data().array();
    metrics = table("hmtx");
    metricCount = u16(table("hhea") + 34);
  }

  public int table(String tag) {
    return file.offsetOf(tag) == 0 ? NULL : file.offsetOf(tag);
  }

  public int unitsPerEm() {
    return file.unitsPerEm();
  }

  public int advanceOf(int glyph) {
    return u16(metrics + 4 * Math.min(glyph, metricCount - 1));
  }

  int u8(int at) {
    return at >= 0 && at < bytes.length ? bytes[at] & 0xff : 0;
  }

  public int u16(int at) {
    return u8(at) << 8 | u8(at + 1);
  }

  public int i16(int at) {
    return (short) u16(at);
  }

  public int i32(int at) {
    return u16(at) << 16 | u16(at + 2);
  }

  /** Follows a table's field that holds a 16-bit offset from that table. */
  public int link(int table, int field) {
    int offset = u16(table + field);
    return offset == 0 ? NULL : table + offset;
  }

  /** Follows one of a list of such offsets, whose length is in a field, and which comes next. */
  public int item(int table, int countField, int index) {
    return index >= 0 && index < u16(table + countField)
        ? link(table, countField + 2 + 2 * index)
        : NULL;
  }

  /** Returns a glyph's index in a coverage table, or -1. */
  public int coverageIndex(int coverage, int glyph) {
    int first = coverage + 4;
    int count = u16(coverage + 2);
    if (u16(coverage) == 1) {
      int found = search(first, count, 2, 0, glyph);
      return found < 0 ? -1 : (found - first) / 2;
    }
    int range = search(first, count, RANGE_BYTES, 2, glyph);
    return range < 0 ? -1 : u16(range + 4) + glyph - u16(range);
  }

  /** Returns a glyph's class in a class definition table. */
  public int classOf(int classes, int glyph) {
    if (u16(classes) == 1) {
      int index = glyph - u16(classes + 2);
      return index >= 0 && index < u16(classes + 4) ? u16(classes + 6 + 2 * index) : 0;
    }
    return u16(search(classes + 4, u16(classes + 2), RANGE_BYTES, 2, glyph) + 4);
  }

  /**
   * Finds among sorted records the one whose range holds a key. A range starts with a record's
   * first field and ends with another, or the same.
   */
  public int search(int first, int count, int recordBytes, int endField, int key) {
    for (int low = 0, high = count - 1; low <= high; ) {
      int middle = (low + high) >>> 1;
      int record = first + middle * recordBytes;
      if (key < u16(record)) {
        high = middle - 1;
      } else if (key > u16(record + endField)) {
        low = middle + 1;
      } else {
        return record;
      }
    }
    return NULL;
  }

  /** Returns the last of some sorted records that is not past what is sought. */
  int floor(int first, int count, int recordBytes, IntPredicate isPast) {
    int low = 0;
    for (int high = count; low < high; ) {
      int middle = (low + high) >>> 1;
      if (isPast.test(first + middle * recordBytes)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low == 0 ? NULL : first + (low - 1) * recordBytes;
  }
}
