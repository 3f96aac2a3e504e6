package dev.trunnion.world.internal;

import dev.trunnion.schema.Value;
import dev.trunnion.world.Component;
import dev.trunnion.world.GameObject;
import java.util.function.Function;

/** Writes a component through its schema, with references as ids. */
public final class ComponentSaver extends ComponentContext {
  private final Function<GameObject, String> ids;

  private ComponentSaver(
      Component component, Function<GameObject, String> ids, boolean asOverride) {
    super(component, asOverride);
    this.ids = ids;
  }

  /** Returns a component's saved form. As an override, that leaves no field out. */
  public static Value save(
      Component component, Function<GameObject, String> ids, boolean asOverride) {
    ComponentSaver saver = new ComponentSaver(component, ids, asOverride);
    try {
      return saver.schema().write(component, saver);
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
