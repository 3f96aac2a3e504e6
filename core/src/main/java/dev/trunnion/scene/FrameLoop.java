package dev.trunnion.scene;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The clock, and the order of a frame. */
final class FrameLoop {
  /** After a stall, more fixed steps than this would only make the next frame later still. */
  private static final int MOST_FIXED_STEPS = 8;

  /** Keeps rounding from giving one frame of exactly one step none, and the next two. */
  private static final double SLACK = 1e-9;

  private final Map<Phase, PhaseState> phases = new EnumMap<>(Phase.class);
  private final PhaseState[] inOrder;
  private final double fixedSeconds;
  private double unsimulated;
  private double time;
  private long frame;
  private boolean inFixedStep;

  FrameLoop(double fixedSeconds) {
    this.fixedSeconds = fixedSeconds;
    for (Phase phase : Phase.values()) {
      phases.put(phase, new PhaseState());
    }
    inOrder = phases.values().toArray(PhaseState[]::new);
  }

  void add(Phase phase, SceneSystem system) {
    state(phase).systems.add(system);
  }

  void step(double seconds) {
    for (PhaseState phase : inOrder) {
      phase.nanos = 0;
    }
    frame++;
    time += seconds;
    run(Phase.INPUT, Phase.INPUT, seconds);
    unsimulated = Math.min(unsimulated + seconds, MOST_FIXED_STEPS * fixedSeconds);
    inFixedStep = true;
    try {
      while (unsimulated >= fixedSeconds - SLACK) {
        unsimulated -= fixedSeconds;
        run(Phase.FIXED_TICK, Phase.CONTACTS, fixedSeconds);
      }
    } finally {
      inFixedStep = false;
    }
    run(Phase.TICK, Phase.TRANSFORMS, seconds);
  }

  boolean isInFixedStep() {
    return inFixedStep;
  }

  double time() {
    return time;
  }

  long frame() {
    return frame;
  }

  double fixedSeconds() {
    return fixedSeconds;
  }

  long nanosIn(Phase phase) {
    return state(phase).nanos;
  }

  @SuppressWarnings("EnumOrdinal") // The constants are declared in the order of a frame.
  private void run(Phase first, Phase last, double seconds) {
    for (int index = first.ordinal(); index <= last.ordinal(); index++) {
      PhaseState phase = inOrder[index];
      if (!phase.systems.isEmpty()) {
        // The wall clock is only ever reported; it never feeds back into the game.
        long start = System.nanoTime();
        for (int i = 0; i < phase.systems.size(); i++) {
          phase.systems.get(i).update(seconds);
        }
        phase.nanos += System.nanoTime() - start;
      }
    }
  }

  private PhaseState state(Phase phase) {
    return requireNonNull(phases.get(phase));
  }

  private static final class PhaseState {
    final List<SceneSystem> systems = new ArrayList<>();
    long nanos;
  }
}
