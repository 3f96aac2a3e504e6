package dev.trunnion.render.internal.light;

import java.util.BitSet;

/**
 * A quadtree allocator of square tiles, whose sides are powers of two, in a stack of square pages.
 * Cells are numbered in Morton order, page after page, so a tile is an aligned run of cells and is
 * named by its first.
 */
final class TileAllocator {
  /** The side of a page, in cells. */
  static final int PAGE_SIDE = 16;

  static final int PAGE_CELLS = PAGE_SIDE * PAGE_SIDE;
  static final int NONE = -1;

  private final int capacity;
  private final BitSet used = new BitSet();

  TileAllocator(int pages) {
    capacity = pages * PAGE_CELLS;
  }

  /** Returns the first free tile with a side of some cells, or {@link #NONE}. */
  int allocate(int side) {
    int cells = side * side;
    for (int tile = 0; tile + cells <= capacity; ) {
      int taken = used.nextSetBit(tile);
      if (taken < 0 || taken >= tile + cells) {
        used.set(tile, tile + cells);
        return tile;
      }
      tile = (used.nextClearBit(taken) + cells - 1) / cells * cells;
    }
    return NONE;
  }

  /** Returns the tile of a side that has the fewest cells in use, but some. */
  int leastUsed(int side) {
    int cells = side * side;
    int best = NONE;
    int fewest = Integer.MAX_VALUE;
    for (int tile = 0; tile < capacity; tile += cells) {
      int count = 0;
      for (int cell = tile; cell < tile + cells; cell++) {
        count += used.get(cell) ? 1 : 0;
      }
      if (count > 0 && count < fewest) {
        best = tile;
        fewest = count;
      }
    }
    return best;
  }

  void release(int tile, int side) {
    used.clear(tile, tile + side * side);
  }

  int pagesInUse() {
    return (used.length() + PAGE_CELLS - 1) / PAGE_CELLS;
  }

  static int pageOf(int tile) {
    return tile / PAGE_CELLS;
  }

  static int columnOf(int tile) {
    return (tile & 1) | (tile >> 1 & 2) | (tile >> 2 & 4) | (tile >> 3 & 8);
  }

  static int rowOf(int tile) {
    return columnOf(tile >> 1);
  }
}
