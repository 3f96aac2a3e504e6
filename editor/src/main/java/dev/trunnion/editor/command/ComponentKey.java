package dev.trunnion.editor.command;

import static dev.trunnion.prefab.internal.document.SceneKeys.BEHAVIOURS;
import static dev.trunnion.prefab.internal.document.SceneKeys.CLASS;
import static dev.trunnion.prefab.internal.document.SceneKeys.ENABLED;
import static dev.trunnion.prefab.internal.document.SceneKeys.PARAMS;
import static dev.trunnion.prefab.internal.document.SceneKeys.SCRIPT;
import static java.util.Objects.requireNonNull;

import dev.trunnion.editor.undo.EditRejectedException;
import dev.trunnion.prefab.internal.UnknownData;
import dev.trunnion.prefab.internal.document.SceneKeys;
import dev.trunnion.scene.Behaviour;
import dev.trunnion.scene.Script;
import dev.trunnion.schema.Schema;
import dev.trunnion.schema.TypeRegistry;
import dev.trunnion.schema.Value;
import dev.trunnion.schema.ValueException;
import dev.trunnion.schema.internal.MapValues;
import dev.trunnion.schema.internal.UncheckedValues;
import dev.trunnion.world.Component;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.Transform;
import dev.trunnion.world.internal.ComponentLoader;
import dev.trunnion.world.internal.ComponentSaver;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Identifies a component, or one behaviour of a Script, independently of any object, and reads and
 * writes its serialized fields.
 *
 * @param type the name that its class is saved under
 * @param behaviour a behaviour's id, or null for a component
 */
public record ComponentKey(String type, @Nullable String behaviour) {
  public static final ComponentKey TRANSFORM = new ComponentKey("Transform", null);

  /**
   * Lists an object's components and behaviours, those of unknown classes too. The Script that
   * holds the behaviours is listed only if it is disabled or empty.
   */
  public static List<ComponentKey> allOf(GameObject object) {
    List<ComponentKey> keys = new ArrayList<>();
    for (Component component : object.components()) {
      boolean goesWithoutSaying =
          component instanceof Script script
              && script.isEnabled()
              && !script.behaviours().isEmpty();
      if (!goesWithoutSaying
          && !isInternal(component.getClass())
          && (component instanceof Transform || !UnknownData.marksPlaceholder(object))) {
        keys.add(
            new ComponentKey(object.world().types().schemaOf(component.getClass()).name(), null));
      }
    }
    unknownOf(object).keySet().forEach(name -> keys.add(new ComponentKey(name, null)));
    entriesOf(object)
        .forEach(
            entry ->
                keys.add(
                    new ComponentKey(
                        requireNonNull(entry.get(CLASS)).asString(),
                        SceneKeys.behaviourId(entry))));
    return keys;
  }

  /** Lists the components and behaviours that can be added to objects. */
  public static List<ComponentKey> addable(TypeRegistry types) {
    Stream<ComponentKey> components =
        types.internals().namesOf(Component.class).stream()
            .filter(
                name ->
                    name.contains(".")
                        || !isInternal(requireNonNull(types.find(name, Component.class)).type()))
            .filter(name -> !name.equals(SCRIPT))
            .map(name -> new ComponentKey(name, null));
    Stream<ComponentKey> behaviours =
        types.internals().namesOf(Behaviour.class).stream()
            .filter(name -> name.contains("."))
            .map(name -> new ComponentKey(name, name));
    return Stream.concat(components, behaviours)
        .sorted(Comparator.comparing(ComponentKey::title).thenComparing(ComponentKey::type))
        .toList();
  }

  /** Returns the class's simple name. */
  public String title() {
    return type.substring(Math.max(type.lastIndexOf('.'), type.lastIndexOf('$')) + 1);
  }

  /** Returns the name by which a prefab override refers to this. */
  public String key() {
    return behaviour != null ? behaviour : type;
  }

  /** Returns null if the class is not loaded. */
  public @Nullable Schema<?> schema(TypeRegistry types) {
    return behaviour != null
        ? types.find(type, Behaviour.class)
        : types.find(type, Component.class);
  }

  /** Returns whether an object has this only as data that nothing understands. */
  public boolean isUnknownOn(GameObject object) {
    return behaviour == null
        ? unknownOf(object).containsKey(type)
        : schema(object.world().types()) == null;
  }

  public boolean isEnabledOn(GameObject object) {
    Object found = instanceOn(object);
    return found instanceof Behaviour each
        ? each.isEnabled()
        : !(found instanceof Component component) || component.isEnabled();
  }

  /**
   * Returns the saved fields, apart from whether it is enabled, or null if the object lacks this.
   */
  public @Nullable Value read(GameObject object) {
    return read(object, component -> ComponentSaver.save(component, GameObject::id, true));
  }

  /** Returns the same with bulk data, such as a tilemap's cells, empty. */
  @Nullable Value readWithoutBulk(GameObject object) {
    return read(object, ComponentSaver::saveWithoutBulk);
  }

  private @Nullable Value read(GameObject object, Function<Component, Value> save) {
    if (behaviour != null) {
      return entriesOf(object).stream()
          .filter(entry -> SceneKeys.behaviourId(entry).equals(behaviour))
          .findFirst()
          .map(entry -> entry.get(PARAMS))
          .orElse(null);
    } else if (isUnknownOn(object)) {
      return unknownOf(object).get(type);
    } else if (instanceOn(object) instanceof Component component) {
      return component instanceof Script
          ? MapValues.EMPTY
          : MapValues.with(save.apply(component), ENABLED, null);
    }
    return null;
  }

  /** Sets the fields that differ from what they are, and drops unknown ones that are left out. */
  void write(GameObject object, Value now, Value wanted) {
    Object target = instanceOn(object);
    if (target == null) {
      return;
    }
    Component component =
        target instanceof Component own ? own : object.getOrAddComponent(Script.class);
    Value changed = MapValues.edited(wanted, fields -> now.asMap().forEach(fields::remove));
    ComponentLoader loader = new ComponentLoader();
    loader.load(
        component,
        behaviour == null ? changed : scriptWith(object, changed),
        ComponentKey::reject,
        false);
    loader.finish();

    Map<String, Value> unknown = object.world().internals().unknownFields(component, target);
    if (!unknown.isEmpty()) {
      unknown.keySet().retainAll(wanted.asMap().keySet());
    }
  }

  void setEnabled(GameObject object, boolean enabled) {
    Object found = instanceOn(object);
    if (found instanceof Behaviour each) {
      each.setEnabled(enabled);
    } else if (found instanceof Component component) {
      component.setEnabled(enabled);
    }
  }

  void addTo(GameObject object, Consumer<Component> fit) {
    Schema<?> schema = schema(object.world().types());
    if (schema == null) {
      throw new EditRejectedException(
          "There is no class " + type + "; check that the scripts compile.");
    } else if (UnknownData.marksPlaceholder(object)) {
      throw new EditRejectedException(
          "The prefab of " + object.name() + " is missing; restore it first.");
    } else if (behaviour == null) {
      if (instanceOn(object) == null) {
        fit.accept(object.getOrAddComponent(schema.type().asSubclass(Component.class)));
      }
    } else {
      object
          .getOrAddComponent(Script.class)
          .addBehaviour(schema.type().asSubclass(Behaviour.class));
    }
  }

  void removeFrom(GameObject object) {
    Object found = instanceOn(object);
    if (found instanceof Transform) {
      throw new EditRejectedException("An object keeps its Transform.");
    } else if (found instanceof Behaviour each) {
      Script script = object.getOrAddComponent(Script.class);
      script.removeBehaviour(each);
      if (script.behaviours().isEmpty()) {
        object.removeComponent(Script.class);
      }
    } else if (isUnknownOn(object) && behaviour == null) {
      unknownOf(object).remove(type);
    } else if (found instanceof Component component) {
      object.removeComponent(component.getClass());
    }
  }

  public @Nullable Object instanceOn(GameObject object) {
    if (behaviour == null) {
      Schema<? extends Component> schema =
          isUnknownOn(object) ? null : object.world().types().find(type, Component.class);
      return schema == null ? null : object.getComponent(schema.type());
    }
    int index = entriesOf(object).stream().map(SceneKeys::behaviourId).toList().indexOf(behaviour);
    return index < 0 ? null : object.getOrAddComponent(Script.class).behaviours().get(index);
  }

  /** Returns a Script that lists all the object's behaviours, and has fields for this one alone. */
  private Value scriptWith(GameObject object, Value params) {
    return MapValues.with(
        MapValues.EMPTY,
        BEHAVIOURS,
        Value.of(
            entriesOf(object).stream()
                .map(
                    entry ->
                        MapValues.with(
                            entry,
                            PARAMS,
                            SceneKeys.behaviourId(entry).equals(behaviour) ? params : null))
                .toList()));
  }

  private static List<Value> entriesOf(GameObject object) {
    Script script = object.getComponent(Script.class);
    return script == null
        ? List.of()
        : UncheckedValues.itemsOf(
            ComponentSaver.save(script, GameObject::id, true).get(BEHAVIOURS));
  }

  private static Map<String, Value> unknownOf(GameObject object) {
    UnknownData unknown = object.getComponent(UnknownData.class);
    return unknown == null ? Map.of() : unknown.components;
  }

  private static boolean isInternal(Class<?> type) {
    return type.getPackageName().matches("dev\\.trunnion\\..*\\.internal(\\..*)?");
  }

  private static void reject(GameObject object, ValueException fault) {
    throw new EditRejectedException(object.name() + ": " + fault.getMessage(), fault);
  }
}
