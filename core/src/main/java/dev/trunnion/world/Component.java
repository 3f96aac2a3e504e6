package dev.trunnion.world;

import dev.trunnion.schema.Hidden;
import dev.trunnion.schema.Property;
import dev.trunnion.schema.SavedAs;
import dev.trunnion.schema.Value;
import dev.trunnion.world.internal.ComponentRefType;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A piece of data on a {@link GameObject}. A game's own needs only public fields; their
 * initialisers are the defaults.
 *
 * <pre>{@code
 * public final class Health extends Component {
 *   public double max = 100;
 * }
 * }</pre>
 *
 * <p>An object has at most one component of each class, and is asked for it by that exact class. A
 * field whose type is a component is a reference to it, never a copy.
 */
@SavedAs(ComponentRefType.class)
public abstract class Component {
  @Nullable GameObject owner;

  /** The owner's node, or 0 while this is not in a store. */
  int node;

  @Nullable IdentityHashMap<Object, Map<String, Value>> unknownFields;
  private @Nullable ComponentStore<?> store;

  @Hidden
  @Property(onlyWhenSet = true)
  private boolean enabled = true;

  /** Makes a component that belongs to no object. Use {@link GameObject#addComponent}. */
  protected Component() {}

  /**
   * Returns the object that this was added to.
   *
   * @throws IllegalStateException if it never was, as in a constructor
   */
  public final GameObject gameObject() {
    if (owner == null) {
      throw new IllegalStateException(
          this + " belongs to no object; make components with addComponent");
    }
    return owner;
  }

  /** Returns the object's transform. */
  public final Transform transform() {
    return gameObject().transform();
  }

  /** Returns whether this is still on its object, and that is alive. */
  public final boolean isAlive() {
    return node != 0 && gameObject().isAlive();
  }

  /** Returns this component's own switch, whatever its object's activity. */
  public final boolean isEnabled() {
    return enabled;
  }

  /** Switches this component on or off. Systems skip it while it is off; its data stays. */
  public final void setEnabled(boolean enabled) {
    if (this.enabled != enabled) {
      this.enabled = enabled;
      markChanged();
      if (isAlive()) {
        gameObject().world().internals.toggled(this);
      }
    }
  }

  /** Tells each {@link ChangeTracker} of this class that the data changed. Call it in setters. */
  protected final void markChanged() {
    if (store != null) {
      store.markChanged(node);
    }
  }

  void attach(GameObject object, ComponentStore<?> store) {
    this.owner = object;
    this.store = store;
    node = object.node();
  }

  void detach() {
    store = null;
    node = 0;
  }

  @Override
  public String toString() {
    return getClass().getSimpleName() + (owner == null ? "" : " of " + owner);
  }
}
