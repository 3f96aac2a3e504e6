package dev.trunnion.internal.ecs;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Maps entities to values with O(1) put, get and remove, and keeps the values packed for iteration.
 *
 * <p>{@code pages} takes an entity's index to its position plus one in the dense arrays. While the
 * set is {@linkplain #pin pinned}, nothing moves: removal leaves a hole and additions go to the
 * end, so a loop over the positions that existed at its start meets each survivor exactly once.
 */
public final class SparseSet<T> {
  private static final int PAGE_BITS = 10;
  private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;
  private static final int[] NO_PAGE = new int[PAGE_MASK + 1];

  private int[][] pages = {};
  private long[] entities = new long[8];
  private @Nullable Object[] values = new Object[8];
  private int end;
  private int pins;
  private int[] holes = new int[8];
  private int holeCount;

  /** Returns one past the last position. Positions may be empty only while pinned. */
  public int end() {
    return end;
  }

  @SuppressWarnings("unchecked") // Only put stores values.
  public @Nullable T at(int position) {
    return (T) values[position];
  }

  /** Returns the value of whichever entity has this index now, or null. */
  public @Nullable T get(int index) {
    int position = positionOf(index);
    return position < 0 ? null : at(position);
  }

  /** Adds a value for an entity that has none. */
  public void put(long entity, T value) {
    int position = positionOf(Entities.index(entity));
    boolean refillsOwnHole = position >= 0 && entities[position] == entity;
    if (!refillsOwnHole) {
      position = end++;
      if (position == values.length) {
        entities = Arrays.copyOf(entities, position + position / 2);
        values = Arrays.copyOf(values, entities.length);
      }
      entities[position] = entity;
      setPosition(Entities.index(entity), position);
    }
    values[position] = value;
  }

  /** Removes and returns the value at an index, or null. */
  public @Nullable T remove(int index) {
    int position = positionOf(index);
    T value = position < 0 ? null : at(position);
    if (value == null) {
      return null;
    }
    values[position] = null;
    if (pins == 0) {
      close(position);
    } else {
      if (holeCount == holes.length) {
        holes = Arrays.copyOf(holes, holeCount * 2);
      }
      holes[holeCount++] = position;
    }
    return value;
  }

  public void pin() {
    pins++;
  }

  public void unpin() {
    if (--pins > 0) {
      return;
    }
    // From the back, so that the value moved into each hole is never a hole itself.
    Arrays.sort(holes, 0, holeCount);
    while (holeCount > 0) {
      int position = holes[--holeCount];
      if (position < end && values[position] == null) {
        close(position);
      }
    }
  }

  /** Fills an empty position with the last value. */
  private void close(int position) {
    int index = Entities.index(entities[position]);
    if (positionOf(index) == position) {
      setPosition(index, -1);
    }
    int last = --end;
    if (position != last) {
      entities[position] = entities[last];
      values[position] = values[last];
      values[last] = null;
      setPosition(Entities.index(entities[position]), position);
    }
  }

  private int positionOf(int index) {
    int page = index >>> PAGE_BITS;
    return page < pages.length ? pages[page][index & PAGE_MASK] - 1 : -1;
  }

  private void setPosition(int index, int position) {
    int page = index >>> PAGE_BITS;
    if (page >= pages.length) {
      int known = pages.length;
      pages = Arrays.copyOf(pages, Math.max(page + 1, known * 2));
      Arrays.fill(pages, known, pages.length, NO_PAGE);
    }
    if (pages[page] == NO_PAGE) {
      pages[page] = new int[PAGE_MASK + 1];
    }
    pages[page][index & PAGE_MASK] = position + 1;
  }
}
