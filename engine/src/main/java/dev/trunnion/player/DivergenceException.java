package dev.trunnion.player;

import java.util.List;

/** A replay differs from its recording. The game stands at the frame where that was found. */
public final class DivergenceException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int frame;
  private final transient List<String> objects;

  DivergenceException(String message, int frame, List<String> objects) {
    super(message);
    this.frame = frame;
    this.objects = objects;
  }

  /** Returns the first checked frame that differs. Frame 0 is the game as it opens. */
  public int frame() {
    return frame;
  }

  /**
   * Returns the paths of the objects that differ, and then a description of each that is missing.
   */
  public List<String> objects() {
    return objects;
  }
}
