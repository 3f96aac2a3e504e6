package dev.trunnion.web.jdk.patch.util;

import dev.trunnion.web.jdk.Patch;
import java.util.NavigableSet;
import java.util.TreeSet;

/** TeaVM's {@code subSet} ignores whether its ends are inclusive. */
@Patch("java.util.TreeSet")
@SuppressWarnings("NonApiType") // It is the class that is patched.
public final class TreeSetPatch {
  private TreeSetPatch() {}

  @Patch.Instance
  public static <E> NavigableSet<E> subSet(
      TreeSet<E> set, E from, boolean hasFrom, E to, boolean hasTo) {
    return set.tailSet(from, hasFrom).headSet(to, hasTo);
  }
}
