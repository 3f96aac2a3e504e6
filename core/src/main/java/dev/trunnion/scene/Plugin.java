package dev.trunnion.scene;

import dev.trunnion.asset.Assets;
import dev.trunnion.schema.TypeRegistry;
import dev.trunnion.world.Component;
import dev.trunnion.world.GameObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Wires one feature into a scene: its types, services and systems. A game lists its own under
 * {@code plugins} in {@code trunnion.json}.
 */
@FunctionalInterface
public interface Plugin {
  /** Registers schemas declared by hand. Tools that read the game's files call only this. */
  default void registerTypes(TypeRegistry types) {}

  /** Returns what the feature adds to the editor's Add menu. */
  default List<ObjectKind> objectKinds() {
    return List.of();
  }

  /**
   * Returns what an author should know about the feature's components on an object. {@code check}
   * and the Inspector show it. It must change nothing.
   */
  default List<Remark> remarksOn(GameObject object, Assets assets) {
    return List.of();
  }

  /**
   * Returns the texts that the Inspector offers for a field of a component, or null if it is free.
   *
   * @param field its name; inside a list or a map, that of the list, or of the nested object's
   *     field
   */
  default @Nullable List<String> choicesFor(Component component, String field, Assets assets) {
    return null;
  }

  /** Suits a component that was just added in the editor to its object. */
  default void fit(Component component, Assets assets) {}

  /**
   * Adds services and systems, before anything is loaded. A hot reload takes those away and calls
   * this again, then gives the new ones the fields of the old; so it should do nothing else.
   */
  void install(Scene scene);
}
