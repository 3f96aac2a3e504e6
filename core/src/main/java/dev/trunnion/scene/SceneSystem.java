package dev.trunnion.scene;

/** Work that a scene does in one phase of every frame, typically over a query. */
@FunctionalInterface
public interface SceneSystem {
  /** Does the work, for the length of the frame or, in a fixed phase, of the fixed step. */
  void update(double seconds);
}
