package dev.trunnion.schema.internal;

import dev.trunnion.schema.Value;

/**
 * A serializer of a large value whose small changes are saved as patches: in a prefab's overrides,
 * and in a saved game of changes. A merging read applies a patch.
 */
public interface PatchableType {
  /**
   * Returns the patch that turns one saved value into another. It is an empty map if they agree.
   */
  Value diff(Value before, Value after);

  /** Returns a saved value with a patch applied. */
  Value patch(Value saved, Value patch);
}
