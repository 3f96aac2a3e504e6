package dev.trunnion.world.internal;

import dev.trunnion.schema.Value;
import dev.trunnion.schema.internal.OmitBulkContext;
import dev.trunnion.schema.internal.OmitDefaultsContext;
import dev.trunnion.world.Component;
import dev.trunnion.world.GameObject;
import java.util.function.Function;

/** Serializes a component through its schema, with references as ids. */
public sealed class ComponentSaver extends ComponentContext {
  private static final class OmitDefaultsSaver extends ComponentSaver
      implements OmitDefaultsContext {
    OmitDefaultsSaver(Component component) {
      super(component, GameObject::id, false);
    }
  }

  private static final class OmitBulkSaver extends ComponentSaver implements OmitBulkContext {
    OmitBulkSaver(Component component) {
      super(component, GameObject::id, true);
    }
  }

  private final Function<GameObject, String> ids;

  private ComponentSaver(
      Component component, Function<GameObject, String> ids, boolean asOverride) {
    super(component, asOverride);
    this.ids = ids;
  }

  /** Returns a component's saved form. As an override, that leaves no field out. */
  public static Value save(
      Component component, Function<GameObject, String> ids, boolean asOverride) {
    return new ComponentSaver(component, ids, asOverride).save();
  }

  /**
   * Returns only those fields of a component, and of all that is nested in it, that are not at
   * their defaults.
   */
  public static Value saveWithoutDefaults(Component component) {
    ComponentSaver saver = new OmitDefaultsSaver(component);
    return saver.save();
  }

  /** Returns all fields of a component with its bulk data empty, which is cheap in every frame. */
  public static Value saveWithoutBulk(Component component) {
    ComponentSaver saver = new OmitBulkSaver(component);
    return saver.save();
  }

  private Value save() {
    try {
      return schema().write(component, this);
    } catch (StackOverflowError e) {
      throw unsavable(
          component,
          "its nested values hold one another in a loop; mark the field that leads back transient",
          e);
    } catch (IllegalStateException e) {
      throw unsavable(component, String.valueOf(e.getMessage()), e);
    }
  }

  String idOf(GameObject object) {
    return ids.apply(object);
  }

  private static IllegalStateException unsavable(Component component, String why, Throwable cause) {
    return new IllegalStateException(component + " cannot be saved: " + why, cause);
  }
}
