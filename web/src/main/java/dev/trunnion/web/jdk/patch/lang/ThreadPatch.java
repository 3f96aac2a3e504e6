package dev.trunnion.web.jdk.patch.lang;

import dev.trunnion.web.jdk.Patch;

/** There is no other thread to yield to. TeaVM's own would make every caller a coroutine. */
@Patch("java.lang.Thread")
@SuppressWarnings("NamedLikeContextualKeyword") // The name is Thread's.
public final class ThreadPatch {
  private ThreadPatch() {}

  public static void onSpinWait() {}

  public static void yield() {}
}
