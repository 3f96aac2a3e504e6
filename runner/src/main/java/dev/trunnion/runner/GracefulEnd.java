package dev.trunnion.runner;

import dev.trunnion.scene.Scene;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** While this is open, a request to end the process quits the game first, so that it can save. */
final class GracefulEnd implements AutoCloseable {
  private static final int PATIENCE_SECONDS = 3;

  private final CountDownLatch ended = new CountDownLatch(1);
  private @Nullable Thread hook;

  void quits(Scene scene) {
    hook = new Thread(() -> quitAndWait(scene), "Trunnion's end");
    Runtime.getRuntime().addShutdownHook(hook);
  }

  @Override
  public void close() {
    ended.countDown();
    try {
      if (hook != null) {
        Runtime.getRuntime().removeShutdownHook(hook);
      }
    } catch (IllegalStateException alreadyEnding) {
      // The hook is running, and has just been let go.
    }
  }

  private void quitAndWait(Scene scene) {
    scene.post(scene::quit);
    try {
      ended.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
