package dev.trunnion.web.jdk.patch.util;

import dev.trunnion.web.jdk.Patch;
import java.util.stream.IntStream;

/** With one thread, a parallel stream is an ordinary one. */
@Patch("java.util.stream.IntStream")
public final class IntStreamPatch {
  private IntStreamPatch() {}

  @Patch.Instance
  public static IntStream parallel(IntStream stream) {
    return stream;
  }
}
