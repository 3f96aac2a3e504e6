package dev.trunnion.editor.files;

import org.jspecify.annotations.Nullable;

/** Work on other threads while editing goes on. The status bar shows its progress. */
public interface BackgroundJob {
  /** Returns what it is doing, or null while it has nothing to do. */
  @Nullable String step();

  /** Returns how far it has come, from 0 to 1. */
  double progress();

  /** Does its share of the main thread's work, once a frame. */
  void update();

  /** Is called when its project closes, and never waits. */
  void close();
}
