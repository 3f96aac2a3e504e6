package dev.trunnion.web.jdk.patch.util;

import dev.trunnion.web.jdk.Patch;
import java.util.Iterator;
import java.util.function.Consumer;

/** TeaVM's {@code forEachRemaining} stops early after {@code flatMap} or {@code concat}. */
@Patch("java.util.stream.impl.SimpleStreamIterator")
public final class SimpleStreamIteratorPatch {
  private SimpleStreamIteratorPatch() {}

  @Patch.Instance
  public static <T> void forEachRemaining(Iterator<T> items, Consumer<? super T> action) {
    while (items.hasNext()) {
      action.accept(items.next());
    }
  }
}
