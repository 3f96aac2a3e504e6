package dev.trunnion.internal.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A recording in memory. Frames count from 1, and check 0 is of the game as it opened. */
public final class Tape implements TapeSink {
  public final Opening opening;
  private final List<Frame> frames = new ArrayList<>();
  private final NavigableMap<Integer, Check> checks = new TreeMap<>();

  public Tape(Opening opening) {
    this.opening = opening;
  }

  public int length() {
    return frames.size();
  }

  public Frame frame(int number) {
    return frames.get(number - 1);
  }

  public @Nullable Check checkAt(int frame) {
    return checks.get(frame);
  }

  @Override
  public void add(Frame frame) {
    frames.add(frame);
  }

  @Override
  public void add(Check check) {
    checks.put(check.frame(), check);
  }

  /** Forgets all after a frame. */
  public void cutAfter(int frame) {
    frames.subList(frame, frames.size()).clear();
    checks.tailMap(frame, false).clear();
  }

  /** Hands on the frames and checks in their order. */
  public void copyTo(TapeSink sink) {
    for (int number = 0; number <= length(); number++) {
      if (number > 0) {
        sink.add(frame(number));
      }
      Check check = checks.get(number);
      if (check != null) {
        sink.add(check);
      }
    }
  }
}
