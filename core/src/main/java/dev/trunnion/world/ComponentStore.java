package dev.trunnion.world;

import dev.trunnion.internal.ecs.SparseSet;
import dev.trunnion.schema.Schema;
import dev.trunnion.world.internal.Bookkeeping;
import java.util.ArrayList;
import java.util.List;

/** All components of one class in one world, and the trackers that follow them. */
final class ComponentStore<T extends Component> {
  final Schema<T> schema;
  final SparseSet<T> set = new SparseSet<>();
  final List<ChangeTracker<T>> trackers = new ArrayList<>();
  final boolean isBookkeeping;

  ComponentStore(Schema<T> schema) {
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

  void markChanged(int node) {
    for (int i = 0; i < trackers.size(); i++) {
      trackers.get(i).markChanged(node);
    }
  }
}
