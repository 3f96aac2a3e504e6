package dev.trunnion.world;

import static java.util.Objects.requireNonNull;

import dev.trunnion.internal.hierarchy.Hierarchy;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Changes of parent, order and activity, and the one validator that guards them. */
final class TreeEdits {
  /** Why an attachment is refused. */
  enum Refusal {
    NULL("the parent is null (a root is made by detach, or by giving no parent)"),
    FOREIGN("the parent is in another world"),
    DEAD("the parent is not alive"),
    LOOP("it would become its own ancestor"),
    FLAT("the parent's scale is zero, so no local transform keeps its place; use KEEP_LOCAL");

    private final String explanation;

    Refusal(String explanation) {
      this.explanation = explanation;
    }
  }

  private final World world;
  private final Hierarchy hierarchy;
  private final ObjectTable table;

  TreeEdits(World world) {
    this.world = world;
    hierarchy = world.hierarchy;
    table = world.table;
  }

  @Nullable Refusal refusal(GameObject child, @Nullable GameObject parent, AttachmentRule rule) {
    int node = child.aliveNode();
    Refusal unfit = refusalOf(parent);
    if (parent == null || unfit != null) {
      return unfit;
    }
    boolean inverts = rule == AttachmentRule.KEEP_WORLD && hierarchy.isPlaced(node);
    if (inverts) {
      hierarchy.prefetch(node, parent.node());
    }
    if (hierarchy.contains(node, parent.node())) {
      return Refusal.LOOP;
    }
    return inverts && !world.placement.isInvertible(parent.node()) ? Refusal.FLAT : null;
  }

  void requireParent(String childName, GameObject parent) {
    Refusal refusal = refusalOf(parent);
    if (refusal != null) {
      throw new IllegalArgumentException(
          "Cannot create " + childName + " under " + parent + ": " + refusal.explanation);
    }
  }

  private @Nullable Refusal refusalOf(@Nullable GameObject parent) {
    if (parent == null) {
      return Refusal.NULL;
    } else if (parent.world() != world) {
      return Refusal.FOREIGN;
    }
    return parent.isAlive() ? null : Refusal.DEAD;
  }

  void attach(GameObject child, GameObject parent, AttachmentRule rule) {
    attachOrThrow(child, parent, rule, refusal(child, parent, rule));
  }

  boolean attachUnlessLoop(GameObject child, GameObject parent) {
    Refusal refusal = refusal(child, parent, AttachmentRule.KEEP_LOCAL);
    if (refusal == Refusal.LOOP) {
      return false;
    }
    attachOrThrow(child, parent, AttachmentRule.KEEP_LOCAL, refusal);
    return true;
  }

  private void attachOrThrow(
      GameObject child, GameObject parent, AttachmentRule rule, @Nullable Refusal refusal) {
    if (refusal != null) {
      throw new IllegalArgumentException(
          "Cannot attach " + child + " to " + parent + ": " + refusal.explanation);
    }
    world.internals.refresh(move(child.node(), parent.node(), rule));
  }

  /** Makes a legal move, and returns the objects whose activity it changed. */
  List<GameObject> move(int node, int parent, AttachmentRule rule) {
    requireNonNull(rule, "rule");
    if (hierarchy.isPlaced(node) && rule == AttachmentRule.SNAP) {
      hierarchy.setPlaced(node, true);
    }
    if (hierarchy.parent(node) == parent) {
      return List.of();
    }
    if (hierarchy.isPlaced(node) && rule == AttachmentRule.KEEP_WORLD) {
      world.placement.compensate(node, parent);
    }
    link(node, parent, 0);
    return spreadActivity(node);
  }

  /** Puts a node before one of a parent's children, or last if {@code before} is 0. */
  void link(int node, int parent, int before) {
    world.edited.noteWithElder(node);
    hierarchy.link(node, parent, before);
    world.edited.noteWithElder(node);
    world.structureRev++;
  }

  void setActive(int node, boolean active) {
    if (table.has(node, ObjectTable.SWITCHED_OFF) == active) {
      table.set(node, ObjectTable.SWITCHED_OFF, !active);
      world.edited.note(node);
      world.structureRev++;
      world.internals.refresh(spreadActivity(node));
    }
  }

  /** Settles the whole subtree before anyone hears of it, so callbacks see a consistent tree. */
  private List<GameObject> spreadActivity(int top) {
    if (isActivitySettled(top)) {
      return List.of();
    }
    List<GameObject> changed = new ArrayList<>();
    int node = top;
    while (node != Hierarchy.ROOT) {
      if (isActivitySettled(node)) {
        node = hierarchy.skipping(node, top);
      } else {
        table.set(node, ObjectTable.INACTIVE, !table.has(node, ObjectTable.INACTIVE));
        world.stores.markChanged(node);
        changed.add(table.object(node));
        node = hierarchy.following(node, top);
      }
    }
    return changed;
  }

  private boolean isActivitySettled(int node) {
    boolean inactive =
        table.has(node, ObjectTable.SWITCHED_OFF)
            || table.has(hierarchy.parent(node), ObjectTable.INACTIVE);
    return inactive == table.has(node, ObjectTable.INACTIVE);
  }

  int siblingIndex(int node) {
    int index = 0;
    for (int n = hierarchy.firstChild(hierarchy.parent(node));
        n != node;
        n = hierarchy.nextSibling(n)) {
      index += table.has(n, ObjectTable.DESTROYED) ? 0 : 1;
    }
    return index;
  }

  void setSiblingIndex(int node, int index) {
    int parent = hierarchy.parent(node);
    List<GameObject> siblings = world.search.children(parent);
    Objects.checkIndex(index, siblings.size());
    int current = siblingIndex(node);
    if (index != current) {
      siblings.remove(current);
      link(node, parent, index == siblings.size() ? 0 : siblings.get(index).node());
    }
  }
}
