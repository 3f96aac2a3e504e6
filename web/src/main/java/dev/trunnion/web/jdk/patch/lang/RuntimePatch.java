package dev.trunnion.web.jdk.patch.lang;

import dev.trunnion.web.jdk.Patch;

/** A machine with one processor. */
@Patch("java.lang.Runtime")
public final class RuntimePatch {
  private RuntimePatch() {}

  @Patch.Instance
  public static int availableProcessors(Runtime runtime) {
    return 1;
  }

  /** A browser does not tell its limit. */
  @Patch.Instance
  public static long maxMemory(Runtime runtime) {
    return Long.MAX_VALUE;
  }
}
