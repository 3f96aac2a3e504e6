package dev.trunnion.physics.internal.collision;

/**
 * A body's drop through one-way platforms. It lasts until the body is too deep for the platform to
 * stop it, so that the next one below does, or else until its time is up.
 */
public final class DropThrough {
  private static final double MAX_SECONDS = 0.5;
  private static final double DEPTH = 2.5 * OneWayFilter.MAX_DEPTH;

  private double secondsLeft;
  private double endHeight;

  public void start(double height) {
    secondsLeft = MAX_SECONDS;
    endHeight = height - DEPTH;
  }

  public boolean isActive() {
    return secondsLeft > 0;
  }

  /** Comes before each fixed step. */
  public void advance(double seconds, double height) {
    if (isActive()) {
      secondsLeft = height < endHeight ? 0 : secondsLeft - seconds;
    }
  }
}
