package dev.trunnion.internal.replay;

/** Takes down a run as it happens. */
public interface TapeSink {
  /** Hears of a frame before it is played, so that one which ends the process is there too. */
  void add(Frame frame);

  void add(Check check);
}
