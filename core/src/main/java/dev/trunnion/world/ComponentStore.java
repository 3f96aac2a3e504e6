package dev.trunnion.world;

import static java.util.Objects.requireNonNull;

import dev.trunnion.internal.ecs.SparseSet;
import dev.trunnion.schema.Schema;
import dev.trunnion.world.internal.Bookkeeping;
import dev.trunnion.world.internal.CodeSwap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** All components of one class in one world, and the trackers that follow them. */
final class ComponentStore<T extends Component> {
  Schema<T> schema;
  final SparseSet<T> set = new SparseSet<>();
  final List<ChangeTracker<T>> trackers = new ArrayList<>();
  final boolean isBookkeeping;

  private final EditedNodes edited;

  ComponentStore(Schema<T> schema, EditedNodes edited) {
    this.edited = edited;
    this.schema = schema;
    isBookkeeping = schema.type().isAnnotationPresent(Bookkeeping.class);
  }

  T add(GameObject object) {
    T component = schema.create();
    if (component.owner != null) {
      throw new IllegalStateException(schema + " must create a new component each time");
    }
    component.attach(object, this);
    set.put(object.entity(), component);
    markChanged(component.node);
    return component;
  }

  void remove(int node) {
    T component = set.remove(node);
    if (component != null) {
      component.detach();
      markChanged(node);
    }
  }

  /**
   * Takes on a reloaded class. Returns false if that is faulty, which only an unused one can be.
   */
  @SuppressWarnings("unchecked") // From here on, T stands for the new class.
  boolean retype(Supplier<Schema<?>> successor, CodeSwap swap) {
    try {
      schema = (Schema<T>) successor.get();
    } catch (IllegalArgumentException faulty) {
      return false;
    }
    for (int position = 0; position < set.end(); position++) {
      T old = requireNonNull(set.at(position));
      T next = schema.create();
      next.attach(old.gameObject(), this);
      set.put(old.gameObject().entity(), next);
      swap.replace(old, next);
    }
    trackers.forEach(tracker -> tracker.carry(swap));
    return true;
  }

  void clear() {
    while (set.end() > 0) {
      remove(requireNonNull(set.at(0)).node);
    }
  }

  void markChanged(int node) {
    edited.note(node);
    for (int i = 0; i < trackers.size(); i++) {
      trackers.get(i).markChanged(node);
    }
  }
}
