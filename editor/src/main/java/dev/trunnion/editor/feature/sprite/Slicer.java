package dev.trunnion.editor.feature.sprite;

import dev.trunnion.editor.undo.EditRejectedException;
import dev.trunnion.model.internal.EncodedImage;
import dev.trunnion.render.SpriteSlice;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the sprites on a picture, by a grid or by transparency. They come in reading order. */
final class Slicer {
  /** More than this is a mistaken grid or a noisy picture, and would stall the editor. */
  static final int MOST_SPRITES = 4096;

  private Slicer() {}

  /** Returns the cells of a grid that have something in them. */
  static List<SpriteSlice> byGrid(
      EncodedImage image, int width, int height, int margin, int spacing) {
    List<SpriteSlice> cells = new ArrayList<>();
    for (int y = margin; y + height <= image.height(); y += height + spacing) {
      for (int x = margin; x + width <= image.width(); x += width + spacing) {
        SpriteSlice cell = new SpriteSlice(x, y, width, height);
        if (!isEmpty(image, cell)) {
          add(cells, cell);
        }
      }
    }
    return cells;
  }

  /** Returns the bounds of each connected component of visible pixels. Those that overlap merge. */
  static List<SpriteSlice> byTransparency(EncodedImage image) {
    List<SpriteSlice> found = new ArrayList<>();
    BitSet seen = new BitSet();
    for (int y = 0; y < image.height(); y++) {
      for (int x = 0; x < image.width(); x++) {
        if (!seen.get(y * image.width() + x) && image.isVisibleAt(x, y)) {
          add(found, absorbOverlapping(floodFill(image, x, y, seen), found));
        }
      }
    }
    return inReadingOrder(found);
  }

  private static void add(List<SpriteSlice> slices, SpriteSlice slice) {
    if (slices.size() == MOST_SPRITES) {
      throw new EditRejectedException(
          "That would make over " + MOST_SPRITES + " sprites; slice by a grid of larger cells.");
    }
    slices.add(slice);
  }

  private static boolean isEmpty(EncodedImage image, SpriteSlice cell) {
    return IntStream.range(0, cell.width * cell.height)
        .noneMatch(i -> image.isVisibleAt(cell.x + i % cell.width, cell.y + i / cell.width));
  }

  private static SpriteSlice floodFill(EncodedImage image, int startX, int startY, BitSet seen) {
    int width = image.width();
    SpriteSlice bounds = new SpriteSlice(startX, startY, 1, 1);
    Deque<Integer> open = new ArrayDeque<>(List.of(startY * width + startX));
    while (!open.isEmpty()) {
      int texel = open.remove();
      int x = texel % width;
      int y = texel / width;
      include(bounds, x, y);
      for (int nearY = Math.max(y - 1, 0); nearY <= Math.min(y + 1, image.height() - 1); nearY++) {
        for (int nearX = Math.max(x - 1, 0); nearX <= Math.min(x + 1, width - 1); nearX++) {
          int near = nearY * width + nearX;
          if (!seen.get(near) && image.isVisibleAt(nearX, nearY)) {
            seen.set(near);
            open.add(near);
          }
        }
      }
    }
    return bounds;
  }

  private static SpriteSlice absorbOverlapping(SpriteSlice slice, List<SpriteSlice> others) {
    for (int i = others.size() - 1; i >= 0; i--) {
      SpriteSlice other = others.get(i);
      if (other.x < slice.x + slice.width
          && slice.x < other.x + other.width
          && other.y < slice.y + slice.height
          && slice.y < other.y + other.height) {
        include(slice, other.x, other.y);
        include(slice, other.x + other.width - 1, other.y + other.height - 1);
        others.remove(i);
        // It has grown, and may now overlap those that it did not.
        i = others.size();
      }
    }
    return slice;
  }

  private static void include(SpriteSlice slice, int x, int y) {
    int right = Math.max(slice.x + slice.width, x + 1);
    int bottom = Math.max(slice.y + slice.height, y + 1);
    slice.x = Math.min(slice.x, x);
    slice.y = Math.min(slice.y, y);
    slice.width = right - slice.x;
    slice.height = bottom - slice.y;
  }

  /** A row is the sprites that start above the bottom of its highest one. */
  private static List<SpriteSlice> inReadingOrder(List<SpriteSlice> slices) {
    slices.sort(Comparator.comparingInt(slice -> slice.y));
    int start = 0;
    for (int end = 1; end <= slices.size(); end++) {
      if (end == slices.size()
          || slices.get(end).y >= slices.get(start).y + slices.get(start).height) {
        slices.subList(start, end).sort(Comparator.comparingInt(slice -> slice.x));
        start = end;
      }
    }
    return slices;
  }
}
