package dev.trunnion.web.jdk.patch.lang;

import dev.trunnion.web.jdk.Patch;

/** A browser runs cleaners only between tasks, so nothing needs holding within one. */
@Patch("java.lang.ref.Reference")
public final class ReferencePatch {
  private ReferencePatch() {}

  public static void reachabilityFence(Object object) {}
}
