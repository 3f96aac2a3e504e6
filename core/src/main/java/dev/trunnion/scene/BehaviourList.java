package dev.trunnion.scene;

import dev.trunnion.schema.SavedAs;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The behaviours of one Script. Immutable, so callbacks may change the Script during a loop over
 * it.
 */
@SavedAs(BehaviourListType.class)
record BehaviourList(List<Behaviour> items) {
  BehaviourList {
    items = List.copyOf(items);
  }

  @Nullable Behaviour find(String key) {
    return items.stream().filter(item -> item.key().equals(key)).findFirst().orElse(null);
  }

  /** Compares by identity, whatever a game's class makes of equals. */
  boolean contains(Behaviour behaviour) {
    return items.stream().anyMatch(item -> item == behaviour);
  }

  List<Behaviour> apartFrom(BehaviourList other) {
    return items.stream().filter(item -> !other.contains(item)).toList();
  }

  BehaviourList with(Behaviour behaviour) {
    return new BehaviourList(Stream.concat(items.stream(), Stream.of(behaviour)).toList());
  }

  BehaviourList without(Behaviour behaviour) {
    return new BehaviourList(items.stream().filter(item -> item != behaviour).toList());
  }
}
