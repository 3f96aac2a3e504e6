package dev.trunnion.tilemap.internal;

import java.util.List;

/**
 * A cell as one int: its tile's number plus one, above three bits for its flips. In a file it is
 * that number and a letter for each flip, such as {@code 12} or {@code 12dx}.
 */
public final class Cell {
  public static final int EMPTY = 0;
  public static final int MAX_TILE = 99_999_999;

  /** Stands for an empty cell in a patch. */
  static final String ERASED = ".";

  private static final int FLIP_BITS = 3;

  /** By the bits: flipped along x, along y, and in the diagonal. */
  private static final List<String> FLIPS = List.of("", "x", "y", "xy", "d", "dx", "dy", "dxy");

  private Cell() {}

  public static int of(int tile, int flips) {
    return tile < 0 ? EMPTY : (tile + 1) << FLIP_BITS | flips;
  }

  /** Returns -1 for an empty cell. */
  public static int tile(int cell) {
    return (cell >>> FLIP_BITS) - 1;
  }

  public static int flips(int cell) {
    return cell & ((1 << FLIP_BITS) - 1);
  }

  static boolean isTransposed(int cell) {
    return (cell & 4) != 0;
  }

  static void append(int cell, StringBuilder text) {
    if (cell == EMPTY) {
      text.append(ERASED);
    } else {
      text.append(tile(cell)).append(FLIPS.get(flips(cell)));
    }
  }

  /** Reads a part of a text, and returns -1 if that is no cell. */
  static int parse(String text, int start, int end) {
    if (end == start + 1 && text.startsWith(ERASED, start)) {
      return EMPTY;
    }
    long tile = 0;
    int at = start;
    for (; at < end && text.charAt(at) >= '0' && text.charAt(at) <= '9' && tile <= MAX_TILE; at++) {
      tile = 10 * tile + text.charAt(at) - '0';
    }
    int flips = at == end ? 0 : FLIPS.indexOf(text.substring(at, end));
    return at == start || flips < 0 || tile > MAX_TILE ? -1 : of((int) tile, flips);
  }
}
