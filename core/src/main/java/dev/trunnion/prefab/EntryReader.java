package dev.trunnion.prefab;

import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.schema.Schema;
import dev.trunnion.schema.Value;
import dev.trunnion.schema.ValueException;
import dev.trunnion.schema.internal.Spelling;
import dev.trunnion.world.Component;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.Transform;
import dev.trunnion.world.World;
import dev.trunnion.world.internal.ComponentLoader;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Applies what a saved object, or an override of one, says about a single object. */
final class EntryReader {
  private final World world;
  private final ComponentLoader loader = new ComponentLoader();

  EntryReader(World world) {
    this.world = world;
  }

  /** Comes before the rest, so that every later message can give the object's path. */
  void readName(Value entry, GameObject object, Scope scope) {
    if (entry.kind() != Value.Kind.MAP) {
      throw scope.fail(object, entry.mismatch("fields in { }").inside("an override"));
    }
    ifPresent(entry, Keys.NAME, object, scope, name -> object.setName(name.asString()));
  }

  void read(Value entry, GameObject object, Scope scope, List<String> knownKeys) {
    boolean isOverride = knownKeys.contains(Keys.REMOVED_COMPONENTS);
    ifPresent(entry, Keys.ACTIVE, object, scope, active -> object.setActive(active.asBoolean()));
    ifPresent(
        entry, Keys.STATIC, object, scope, isStatic -> object.setStatic(isStatic.asBoolean()));
    if (isOverride) {
      ifPresent(
          entry,
          Keys.REMOVED_COMPONENTS,
          object,
          scope,
          names -> names.asList().forEach(name -> remove(name, object, scope)));
    }
    forEachIn(
        entry,
        Keys.COMPONENTS,
        object,
        scope,
        (name, saved) -> readComponent(name, saved, object, scope, isOverride));
    entry
        .asMap()
        .forEach(
            (key, value) -> {
              if (!knownKeys.contains(key)) {
                scope.warn(
                    object,
                    value,
                    "\""
                        + key
                        + "\" means nothing here (expected "
                        + String.join(", ", knownKeys)
                        + "); it is kept but unused");
                object.getOrAddComponent(UnknownData.class).keys.put(key, value);
              }
            });
  }

  boolean isRemoved(Value override, GameObject object, Scope scope) {
    Value removed = override.get(Keys.REMOVED);
    try {
      return removed != null && removed.asBoolean();
    } catch (ValueException fault) {
      throw scope.fail(object, fault.inside(Keys.REMOVED));
    }
  }

  void forEachIn(
      Value entry, String key, GameObject object, Scope scope, BiConsumer<String, Value> action) {
    ifPresent(entry, key, object, scope, map -> map.asMap().forEach(action));
  }

  void finish() {
    loader.finish();
  }

  private void readComponent(
      String name, Value saved, GameObject object, Scope scope, boolean isOverride) {
    Schema<? extends Component> schema = find(name, saved, object, scope);
    if (schema == null) {
      scope.warn(
          object,
          saved,
          "there is no component \"" + name + "\"" + hint(name) + "; it is kept but unused");
      object.getOrAddComponent(UnknownData.class).components.put(name, saved);
    } else if (saved.isNull() && schema.type() == Transform.class) {
      world.removeComponent(object, Transform.class);
    } else {
      boolean inherits = isOverride && object.hasComponent(schema.type());
      loader.load(add(schema, saved, object, scope), saved, scope, inherits);
    }
  }

  private String hint(String name) {
    String suggestion = Spelling.suggestion(name, world.types().knownNames(Component.class));
    return suggestion.isEmpty()
        ? " (a game's own are named with their package, and behaviours are listed in Script)"
        : suggestion;
  }

  private void remove(Value name, GameObject object, Scope scope) {
    Schema<? extends Component> schema = find(name.asString(), name, object, scope);
    UnknownData unknown = object.getComponent(UnknownData.class);
    if (schema != null) {
      world.removeComponent(object, schema.type());
    } else if (unknown != null) {
      unknown.components.remove(name.asString());
    }
  }

  private @Nullable Schema<? extends Component> find(
      String name, Value at, GameObject object, Scope scope) {
    try {
      return world.types().find(name, Component.class);
    } catch (IllegalArgumentException badClass) {
      throw scope.fault(at, object.path(), String.valueOf(badClass.getMessage()));
    }
  }

  private static Component add(
      Schema<? extends Component> schema, Value at, GameObject object, Scope scope) {
    try {
      return object.getOrAddComponent(schema.type());
    } catch (RuntimeException e) {
      throw new LoadException(
          new Problem(
              scope.prefab.path(),
              at,
              object.path(),
              Objects.requireNonNullElse(e.getMessage(), e.toString())),
          e);
    }
  }

  private static void ifPresent(
      Value entry, String key, GameObject object, Scope scope, Consumer<Value> action) {
    Value value = entry.get(key);
    try {
      if (value != null) {
        action.accept(value);
      }
    } catch (ValueException fault) {
      throw scope.fail(object, fault.inside(key));
    }
  }
}
