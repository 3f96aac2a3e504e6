package dev.trunnion.world;

import dev.trunnion.schema.FieldSpec;
import dev.trunnion.schema.FieldTypes;
import dev.trunnion.schema.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * A component's schema, declared by hand for data that is not simply in fields. Register it with
 * {@code world.types().register(type)} before the class is used. Reading a class's public fields
 * builds the same thing, so most components need none.
 *
 * @param <T> the component's class
 */
public final class ComponentType<T extends Component> extends Schema<T> {
  private ComponentType(
      String name, Class<T> type, List<FieldSpec<T, ?>> fields, Supplier<T> create) {
    super(name, type, fields, create);
  }

  /**
   * Declares a component, and appends the {@code enabled} field that every component has.
   *
   * @param name the name that it is saved under; qualify it, so that no built-in ever takes it
   * @param create makes a component whose fields hold their defaults
   */
  public static <T extends Component> ComponentType<T> define(
      String name, List<FieldSpec<T, ?>> fields, Supplier<T> create) {
    List<FieldSpec<T, ?>> all = new ArrayList<>(fields);
    all.add(
        FieldSpec.<T, Boolean>of(
                "enabled", FieldTypes.BOOL, true, Component::isEnabled, Component::setEnabled)
            .hidden()
            .savedOnlyWhenSet());
    @SuppressWarnings("unchecked") // The class of a T.
    Class<T> type = (Class<T>) create.get().getClass();
    return new ComponentType<>(name, type, all, create);
  }
}
