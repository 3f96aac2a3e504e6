package dev.trunnion.scene.internal;

/** A scene's random numbers, which can be looked at without drawing one. */
public interface RandomState {
  /** Returns the seed that would make the numbers go on from here. */
  long currentSeed();
}
