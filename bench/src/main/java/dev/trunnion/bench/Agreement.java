package dev.trunnion.bench;

/** Checks that the engines compute the same thing, without which their times would mean nothing. */
final class Agreement {
  /** The peers compute in floats. */
  static final double TOLERANCE = 1e-4;

  private Agreement() {}

  static void check(Workload workload) {
    Forest forest = workload.forest();
    Stage ours = Engine.TRUNNION.build(forest);
    for (Engine peer : workload.peers) {
      compare(forest, ours, peer.build(forest), workload.label() + ": " + peer.label);
    }
  }

  static void compare(Forest forest, Stage ours, Stage theirs, String label) {
    for (int frame = 1; frame <= 3; frame++) {
      ours.frame(frame);
      theirs.frame(frame);
      for (int node = 0; node < forest.nodes.size(); node++) {
        if (!ours.worldMatrix(node).equals(theirs.worldMatrix(node), TOLERANCE)) {
          throw new IllegalStateException(
              label + " disagrees about node " + node + " in frame " + frame);
        }
      }
    }
  }
}
