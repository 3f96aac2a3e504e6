package dev.trunnion.scene.internal;

import dev.trunnion.scene.Remark;
import dev.trunnion.schema.FieldContext;
import dev.trunnion.schema.FieldSpec;
import dev.trunnion.schema.Schema;
import dev.trunnion.schema.Value;
import dev.trunnion.world.Component;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.Transform;
import dev.trunnion.world.internal.ComponentSaver;
import dev.trunnion.world.internal.ConditionalFields;
import dev.trunnion.world.internal.Requires;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Diagnostics for settings that have no effect, derived from a component's declaration: the
 * component that it {@link Requires} is missing, or a field is set that its {@code ShowIf} hides.
 * Each feature asks for its own components, since a game's code may well use a field that it hides.
 */
public final class SchemaValidator {
  private SchemaValidator() {}

  /** Returns the notes on those of an object's components whose classes are in a package. */
  public static List<Remark> on(GameObject object, Package feature) {
    return on(object, feature, Map.of());
  }

  /** The same, with a remedy by field name where removing the field is not the likely one. */
  public static List<Remark> on(GameObject object, Package feature, Map<String, String> remedies) {
    List<Remark> notes = new ArrayList<>();
    for (Component component : object.components()) {
      if (component.getClass().getPackage() == feature && component.isEnabled()) {
        String missing = missingRequirement(component);
        for (String note : missing != null ? List.of(missing) : unusedFields(component, remedies)) {
          notes.add(new Remark(component.getClass(), false, note));
        }
      }
    }
    return notes;
  }

  /** Returns the note for a component whose object lacks what it requires, or null. */
  public static @Nullable String missingRequirement(Component component) {
    Requires requires = component.getClass().getAnnotation(Requires.class);
    GameObject object = component.gameObject();
    if (requires == null || object.hasComponent(requires.value())) {
      return null;
    }
    boolean mayBelongBelow =
        requires.value() != Transform.class && object.world().internals().hasChildren(object);
    return "this has no effect without a "
        + requires.value().getSimpleName()
        + " on the same object; "
        + (mayBelongBelow ? "put it on each object below that has one, or add one" : "add one");
  }

  /** Returns the notes on a data asset's fields that are set and hidden, by the fields' names. */
  public static <T> Map<String, String> onData(T asset, Schema<T> schema, FieldContext context) {
    Map<String, Value> fields = new LinkedHashMap<>();
    schema.fields().forEach(field -> fields.put(field.name(), field.write(asset, context)));
    Value all = Value.of(fields);
    Map<String, String> notes = new LinkedHashMap<>();
    for (FieldSpec<T, ?> field : schema.fields()) {
      String condition = field.showIfField();
      if (condition != null
          && !field.isShownIn(all)
          && !Objects.equals(field.get(asset), field.defaultValue())) {
        notes.put(field.name(), noteOn(field, condition, all, Map.of()));
      }
    }
    return notes;
  }

  private static List<String> unusedFields(Component component, Map<String, String> remedies) {
    List<? extends FieldSpec<?, ?>> conditional =
        component.gameObject().world().types().schemaOf(component.getClass()).fields().stream()
            .filter(field -> field.showIfField() != null)
            .toList();
    if (conditional.isEmpty()) {
      return List.of();
    }
    Value all = ComponentSaver.save(component, GameObject::id, true);
    Value notDefault = ComponentSaver.saveWithoutDefaults(component);
    List<String> notes = new ArrayList<>();
    for (FieldSpec<?, ?> field : conditional) {
      String condition = field.showIfField();
      if (condition != null
          && notDefault.get(field.name()) != null
          && !field.isShownIn(all)
          && !ConditionalFields.isAlsoUsed(component, field.name())) {
        notes.add(noteOn(field, condition, all, remedies));
      }
    }
    return notes;
  }

  private static String noteOn(
      FieldSpec<?, ?> field, String condition, Value all, Map<String, String> remedies) {
    String remedy = remedies.getOrDefault(field.name(), "remove it, or change " + condition);
    return "the field %s has no effect while %s is %s; %s"
        .formatted(field.name(), condition, all.get(condition), remedy);
  }
}
