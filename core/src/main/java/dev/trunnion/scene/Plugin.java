package dev.trunnion.scene;

import dev.trunnion.schema.TypeRegistry;

/**
 * Wires one feature into a scene: its types, services and systems. A game lists its own under
 * {@code plugins} in {@code trunnion.json}.
 */
@FunctionalInterface
public interface Plugin {
  /** Registers schemas declared by hand. Tools that read the game's files call only this. */
  default void registerTypes(TypeRegistry types) {}

  /**
   * Adds services and systems, before anything is loaded. A hot reload takes those away and calls
   * this again, then gives the new ones the fields of the old; so it should do nothing else.
   */
  void install(Scene scene);
}
