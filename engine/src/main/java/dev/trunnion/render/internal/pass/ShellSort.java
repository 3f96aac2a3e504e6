package dev.trunnion.render.internal.pass;

import java.util.Comparator;
import java.util.List;

/**
 * Shellsort, for lists that are sorted in every frame. Unlike the JDK's sort, it never allocates.
 */
public final class ShellSort {
  private ShellSort() {}

  /** Sorts in place. It is not stable, so the order must have no ties. */
  public static <T> void sort(List<T> list, Comparator<? super T> order) {
    int gap = 1;
    while (gap < list.size() / 3) {
      gap = 3 * gap + 1;
    }
    for (; gap > 0; gap /= 3) {
      for (int i = gap; i < list.size(); i++) {
        T item = list.get(i);
        int at = i;
        for (; at >= gap && order.compare(list.get(at - gap), item) > 0; at -= gap) {
          list.set(at, list.get(at - gap));
        }
        list.set(at, item);
      }
    }
  }
}
