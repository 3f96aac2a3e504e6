package dev.trunnion.scene;

/** Wires one feature into a scene: its types, services and systems. */
@FunctionalInterface
public interface Plugin {
  /** Called once, before anything is loaded. */
  void install(Scene scene);
}
