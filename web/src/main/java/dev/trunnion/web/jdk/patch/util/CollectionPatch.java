package dev.trunnion.web.jdk.patch.util;

import dev.trunnion.web.jdk.Patch;
import java.util.Collection;
import java.util.stream.Stream;

/** With one thread, a parallel stream is an ordinary one. */
@Patch("java.util.Collection")
public final class CollectionPatch {
  private CollectionPatch() {}

  @Patch.Instance
  public static <E> Stream<E> parallelStream(Collection<E> items) {
    return items.stream();
  }
}
