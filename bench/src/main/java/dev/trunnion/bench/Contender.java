package dev.trunnion.bench;

/** One engine, set up for one workload. */
interface Contender {
  void frame(int frame);

  /** Returns what the frames so far have computed, to be compared with the other engines'. */
  double[] outcome();
}
