package dev.trunnion.scene;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Runs the systems of each phase, in the order of a frame. */
final class FrameLoop {
  private final Map<Phase, PhaseState> phases = new EnumMap<>(Phase.class);
  private final PhaseState[] inOrder;
  private final Clock clock;

  FrameLoop(Clock clock) {
    this.clock = clock;
    for (Phase phase : Phase.values()) {
      phases.put(phase, new PhaseState());
    }
    inOrder = phases.values().toArray(PhaseState[]::new);
  }

  void add(Phase phase, SceneSystem system) {
    state(phase).systems.add(system);
  }

  /** Returns the live list of a phase's systems. */
  List<SceneSystem> systemsOf(Phase phase) {
    return state(phase).systems;
  }

  void step(double realSeconds) {
    for (PhaseState phase : inOrder) {
      phase.nanos = 0;
    }
    double seconds = clock.startFrame(realSeconds);
    run(Phase.INPUT, Phase.INPUT, seconds);
    clock.inFixedStep = true;
    try {
      while (clock.takeFixedStep()) {
        run(Phase.FIXED_TICK, Phase.CONTACTS, clock.fixedSeconds());
      }
    } finally {
      clock.inFixedStep = false;
    }
    run(Phase.TICK, Phase.TRANSFORMS, seconds);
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
