package dev.trunnion.tilemap.internal;

import dev.trunnion.schema.Value;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A square of a tilemap's cells, which is the unit of its storage, its drawing and its collision.
 */
public final class Chunk {
  public static final int SHIFT = 5;
  public static final int SIZE = 1 << SHIFT;

  /** Its place among the chunks. */
  public final int x;

  public final int y;

  /** The grid's revision when one of its cells last changed. */
  public long revision;

  /** The chunk whose last change came before its own, so that recent changes can be walked. */
  public @Nullable Chunk changedBefore;

  @Nullable Chunk changedAfter;

  /** Its runs, if they have been written since it last changed. */
  @Nullable Map<String, Value> saved;

  private final int[] cells = new int[SIZE * SIZE];
  private int count;

  Chunk(int x, int y) {
    this.x = x;
    this.y = y;
  }

  /** Returns the x of its first column of cells. */
  public int left() {
    return x << SHIFT;
  }

  public int bottom() {
    return y << SHIFT;
  }

  /** Returns how many of its cells have a tile. */
  public int count() {
    return count;
  }

  /** Returns one of its {@link Cell}s, by its place in the whole grid. */
  public int get(int cellX, int cellY) {
    return cells[indexOf(cellX, cellY)];
  }

  void set(int cellX, int cellY, int cell) {
    count += (cell != Cell.EMPTY ? 1 : 0) - (get(cellX, cellY) != Cell.EMPTY ? 1 : 0);
    cells[indexOf(cellX, cellY)] = cell;
    saved = null;
  }

  void clear() {
    Arrays.fill(cells, Cell.EMPTY);
    count = 0;
    saved = null;
  }

  private static int indexOf(int cellX, int cellY) {
    return (cellY & (SIZE - 1)) << SHIFT | (cellX & (SIZE - 1));
  }
}
