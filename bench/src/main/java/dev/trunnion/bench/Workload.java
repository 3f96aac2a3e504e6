package dev.trunnion.bench;

import java.util.List;
import java.util.Locale;

/** What is measured, and beside whom. */
public enum Workload {
  /** One rotating door with three children among 15,000 still props. libGDX tracks no changes. */
  DOOR(Engine.JMONKEYENGINE),

  /** The same with the props under one still parent, which jMonkeyEngine then skips as a whole. */
  DOOR_GROUPED(Engine.JMONKEYENGINE),

  /** 1,000 trees of 100 nodes, with every rotation written. */
  ALL_MOVE(Engine.JMONKEYENGINE, Engine.LIBGDX, Engine.LIBGDX_FLAT);

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  final List<Engine> peers;

  Workload(Engine... peers) {
    this.peers = List.of(peers);
  }

  String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  Forest forest() {
    Forest forest = new Forest();
    switch (this) {
      case DOOR -> addYard(forest, Forest.NO_PARENT);
      case DOOR_GROUPED -> addYard(forest, forest.add(Forest.NO_PARENT, false));
      case ALL_MOVE -> forest.addTrees(1000);
    }
    return forest;
  }

  private static void addYard(Forest forest, int propParent) {
    for (int prop = 0; prop < 15_000; prop++) {
      forest.add(propParent, false);
    }
    int door = forest.add(Forest.NO_PARENT, true);
    for (int child = 0; child < 3; child++) {
      forest.add(door, false);
    }
  }
}
