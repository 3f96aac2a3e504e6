package dev.trunnion.cli;

import org.jspecify.annotations.Nullable;

import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A progress bar on standard error that shows only in a terminal, and only if the work is slow. */
final class SlowWorkBar implements AutoCloseable {
  private static final long PATIENCE_NANOS = 1_000_000_000;

  private final String task;
  private final long start = System.nanoTime();
  private @Nullable ProgressBar bar;

  SlowWorkBar(String task) {
    this.task = task;
  }

  void reached(int done, int total) {
    if (bar == null && System.nanoTime() - start > PATIENCE_NANOS && System.console() != null) {
      bar = new ProgressBarBuilder().setTaskName(task).setInitialMax(total).setStyle(ProgressBarStyle.ASCII).clearDisplayOnFinish().build();
    }
    if (bar != null) {
      bar.maxHint(total).stepTo(done);
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
    }
  }
}
