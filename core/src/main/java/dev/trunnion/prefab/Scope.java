package dev.trunnion.prefab;

import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.schema.Value;
import dev.trunnion.schema.ValueException;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.World;
import dev.trunnion.world.internal.ComponentLoader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The objects built from one use of one prefab, by the ids that its file knows them by. */
final class Scope implements ComponentLoader.Origin {
  final Prefab prefab;

  /** Members of nested instances are here too, as {@code guard/helmet}. */
  final Map<String, GameObject> objects = new LinkedHashMap<>();

  final List<GameObject> roots = new ArrayList<>();

  /** What the outermost file puts before this one's ids. */
  final String prefix;

  private final World world;
  private final Assets assets;

  Scope(Prefab prefab, String prefix, World world, Assets assets) {
    this.prefab = prefab;
    this.prefix = prefix;
    this.world = world;
    this.assets = assets;
  }

  /** Names a saved object in a message when it has not been built. */
  static String labelOf(Value entry) {
    if (entry.kind() == Value.Kind.MAP) {
      for (String key : List.of(Keys.NAME, Keys.ID)) {
        Value label = entry.get(key);
        if (label != null && label.kind() == Value.Kind.STRING) {
          return label.asString();
        }
      }
    }
    return "";
  }

  GameObject root() {
    if (roots.size() != 1) {
      throw fault(
          prefab.document(),
          "",
          "an instance needs a prefab with one root, but this has "
              + roots.size()
              + "; give its objects a common parent");
    }
    return roots.get(0);
  }

  /** Returns the objects that an instance of this prefab calls its members: all but the root. */
  Map<String, GameObject> members() {
    Map<String, GameObject> members = new LinkedHashMap<>(objects);
    members.values().remove(root());
    return members;
  }

  /** Helps one who gave an object's name where its id belongs. */
  String idHint(Value given) {
    return objects.entrySet().stream()
        .filter(
            entry -> entry.getValue().isAlive() && Value.of(entry.getValue().name()).equals(given))
        .map(entry -> " (the object of that name has the id \"" + entry.getKey() + "\")")
        .findFirst()
        .orElse("");
  }

  LoadException fault(Value at, String object, String message) {
    return new LoadException(new Problem(prefab.path(), at, object, message));
  }

  @Override
  public GameObject resolve(String id) {
    GameObject object = objects.get(id);
    return object != null ? object : world.internals().missing(prefix + id);
  }

  @Override
  public void warn(GameObject object, Value about, String message) {
    // An instance's own path would make each of a thousand instances a new warning.
    assets.warn(
        new Problem(
            prefab.path(), about, prefix.isEmpty() ? object.path() : object.name(), message));
  }

  @Override
  public LoadException fail(GameObject object, ValueException fault) {
    return fault(fault.value(), object.toString(), String.valueOf(fault.getMessage()));
  }
}
