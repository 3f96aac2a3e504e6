package dev.trunnion.bench;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** What is measured, and beside whom. */
public enum Workload {
  /** One rotating door with three children among 15,000 still props. libGDX tracks no changes. */
  DOOR,

  /** The same with the props under one still parent, which jMonkeyEngine then skips as a whole. */
  DOOR_GROUPED,

  /** 1,000 trees of 100 nodes, with every rotation written. */
  ALL_MOVE,

  /** 1,000 awake boxes, in stacks of five. */
  PHYSICS,

  /** 100 awake boxes among 15,000 fixed ones. */
  PHYSICS_FIXED,

  /** 500 animated characters of 41 joints, posed and propagated. */
  CROWD,

  /** 100,000 particles updated. */
  PARTICLES;

  static final String OURS = "Trunnion";
  private static final String JME = "jMonkeyEngine";

  String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /**
   * Returns the engines by name, ours first. Where a peer can be used in two ways, both run and the
   * faster counts.
   */
  Map<String, Supplier<Contender>> contenders() {
    Map<String, Supplier<Contender>> all = new LinkedHashMap<>();
    switch (this) {
      case DOOR, DOOR_GROUPED -> {
        all.put(OURS, () -> new TrunnionStage(Forest.yard(this == DOOR_GROUPED)));
        all.put(JME, () -> new JmeStage(Forest.yard(this == DOOR_GROUPED)));
      }
      case ALL_MOVE -> {
        all.put(OURS, () -> new TrunnionStage(Forest.ofTrees(1000)));
        all.put(JME, () -> new JmeStage(Forest.ofTrees(1000)));
        all.put("libGDX, recursive", () -> new GdxStage(Forest.ofTrees(1000), true));
        all.put("libGDX, flat loop", () -> new GdxStage(Forest.ofTrees(1000), false));
      }
      case PARTICLES -> {
        all.put(OURS, Fountain::inTrunnion);
        all.put(JME, Fountain::inJme);
      }
      case CROWD -> {
        all.put(OURS, () -> new Crowd().inTrunnion());
        all.put(JME, () -> new Crowd().inJme());
      }
      case PHYSICS -> {
        all.put(OURS, () -> new Stacks(200, 0).inTrunnion());
        all.put("Bullet", () -> new Stacks(200, 0).inBullet());
      }
      case PHYSICS_FIXED -> {
        all.put(OURS, () -> new Stacks(20, 15_000).inTrunnion());
        all.put("Bullet", () -> new Stacks(20, 15_000).inBullet());
        all.put("Trunnion, none fixed", () -> new Stacks(20, 0).inTrunnion());
      }
    }
    return all;
  }

  Contender ours() {
    return requireNonNull(contenders().get(OURS)).get();
  }

  /** Returns by how much the engines' outcomes may differ. */
  double tolerance() {
    return switch (this) {
      case PHYSICS, PHYSICS_FIXED, PARTICLES -> 0.01;
      // jMonkeyEngine blends rotations along the chord, and we along the arc.
      case CROWD -> 0.001;
      default -> Agreement.TOLERANCE;
    };
  }
}
