package dev.trunnion.prefab;

import dev.trunnion.asset.Assets;
import dev.trunnion.asset.Problem;
import dev.trunnion.schema.Value;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns a world into a document. An instance is written as its overrides. One that overrides cannot
 * describe, because a member was reparented, say, is written as plain objects: the link to its
 * prefab is given up rather than the change.
 */
final class WorldCapture {
  private final World world;
  private final Assets assets;
  private final Map<String, Scope> originals = new HashMap<>();
  private final Map<GameObject, Instance> instances = new LinkedHashMap<>();
  private final Map<GameObject, String> memberIds = new HashMap<>();
  private final Map<GameObject, String> renamed = new HashMap<>();

  WorldCapture(World world, Assets assets) {
    this.world = world;
    this.assets = assets;
  }

  Value document() {
    List<GameObject> objects = world.objects();
    findInstances(objects);
    List<Value> entries = new ArrayList<>();
    for (GameObject object : objects) {
      if (!memberIds.containsKey(object)) {
        entries.add(entryOf(object));
      }
    }
    Map<String, Value> document = new LinkedHashMap<>(world.internals().fileEntries());
    document.put(Keys.OBJECTS, Value.of(entries));
    return Value.of(document);
  }

  private void findInstances(List<GameObject> objects) {
    for (GameObject root : objects) {
      InstanceLink link = root.getComponent(InstanceLink.class);
      if (link == null) {
        continue;
      }
      Instance instance =
          new Instance(root, link, originals.computeIfAbsent(link.prefab, this::buildOriginal));
      if (instance.isDescribable()) {
        instances.put(root, instance);
        link.members.forEach((key, member) -> memberIds.put(member, idOf(root) + "/" + key));
      } else {
        assets.warn(
            new Problem(
                link.prefab,
                0,
                0,
                root.path(),
                "this instance changed in ways that overrides cannot hold, so it is saved as plain objects"));
      }
    }
  }

  private Scope buildOriginal(String path) {
    return new Assembly(new World(world.types()), assets)
        .assemble(assets.get(Prefab.ref(path)), path + "/", false);
  }

  private Value entryOf(GameObject object) {
    Map<String, Value> entry = new LinkedHashMap<>();
    entry.put(Keys.ID, Value.of(idOf(object)));
    Instance instance = instances.get(object);
    Map<String, Value> state = instance == null ? plainState(object) : instance.state(this::idOf);
    Value name = state.get(Keys.NAME);
    if (name != null) {
      entry.put(Keys.NAME, name);
    }
    GameObject parent = object.parent();
    if (parent != null && parent.isAlive()) {
      entry.put(Keys.PARENT, Value.of(idOf(parent)));
    } else if (parent != null) {
      throw new IllegalStateException(
          object
              + " is attached to a destroyed object until the end of this frame; save after that");
    }
    entry.putAll(state);
    return Value.of(entry);
  }

  private Map<String, Value> plainState(GameObject object) {
    Map<String, Value> state = new LinkedHashMap<>();
    state.put(Keys.NAME, Value.of(object.name()));
    if (!object.isActive()) {
      state.put(Keys.ACTIVE, Value.of(false));
    }
    if (object.isStatic()) {
      state.put(Keys.STATIC, Value.of(true));
    }
    state.put(Keys.COMPONENTS, Value.of(SavedState.components(object, this::idOf, false)));
    SavedState.unknownKeys(object).forEach(state::putIfAbsent);
    return state;
  }

  private String idOf(GameObject object) {
    String memberId = memberIds.get(object);
    if (memberId != null) {
      return memberId;
    }
    return object.isAlive() && object.id().contains("/")
        ? renamed.computeIfAbsent(object, this::withoutSlashes)
        : object.id();
  }

  /** A former member keeps its id as nearly as a plain object can. */
  private String withoutSlashes(GameObject object) {
    String id = object.id().replace(".", "..").replace('/', '.');
    while (world.findById(id) != null) {
      id += "_";
    }
    return id;
  }
}
