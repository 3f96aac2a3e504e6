package dev.trunnion.web.jdk.patch.util;

import dev.trunnion.web.jdk.Patch;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Methods of {@link Stream} that TeaVM lacks. */
@Patch("java.util.stream.Stream")
public final class StreamPatch {
  private StreamPatch() {}

  public static <T> Stream<T> ofNullable(@Nullable T item) {
    return item == null ? Stream.empty() : Stream.of(item);
  }
}
