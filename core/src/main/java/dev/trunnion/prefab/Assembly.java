package dev.trunnion.prefab;

import dev.trunnion.asset.Assets;
import dev.trunnion.schema.Value;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Builds one prefab, with all that is nested in it, into a world, or leaves nothing of it there.
 */
final class Assembly {
  private final World world;
  private final Assets assets;
  private final EntryReader reader;
  private final List<GameObject> created = new ArrayList<>();

  Assembly(World world, Assets assets) {
    this.world = world;
    this.assets = assets;
    reader = new EntryReader(world);
  }

  List<GameObject> load(Prefab prefab) {
    Scope scope = assemble(prefab, "", true);
    scope.objects.forEach((id, object) -> world.internals().claimId(object, id));
    prefab
        .document()
        .asMap()
        .forEach(
            (key, value) -> {
              if (!key.equals(Keys.OBJECTS)) {
                world.internals().fileEntries().putIfAbsent(key, value);
              }
            });
    return scope.roots;
  }

  GameObject instantiate(Prefab prefab, Consumer<GameObject> initialiser) {
    Scope scope = assemble(prefab, prefab.path() + "/", false);
    try {
      if (!prefab.path().isEmpty()) {
        link(scope, Value.of(Map.of()));
      }
      initialiser.accept(scope.root());
      return scope.root();
    } catch (RuntimeException | Error e) {
      discard();
      throw e;
    }
  }

  /** Builds a prefab. Only the outermost instances of a scene remember that they are instances. */
  Scope assemble(Prefab prefab, String prefix, boolean linkInstances) {
    NestingCheck.check(prefab, assets);
    try {
      Scope scope = build(prefab, prefix, linkInstances);
      reader.finish();
      return scope;
    } catch (RuntimeException | Error e) {
      discard();
      throw e;
    }
  }

  private void discard() {
    created.forEach(object -> world.internals().destroyImmediately(object, true));
  }

  private Scope build(Prefab prefab, String prefix, boolean linkInstances) {
    Scope scope = new Scope(prefab, prefix, world, assets);
    List<Built> all = new ArrayList<>();
    Map<String, Value> ids = new HashMap<>();
    for (Value entry : prefab.objects()) {
      all.add(create(entry, idOf(entry, ids, scope), scope));
    }
    for (Built built : all) {
      attach(built, scope);
    }
    for (Built built : all) {
      reader.read(
          built.entry(),
          built.object(),
          scope,
          built.instance() == null ? Keys.OF_OBJECT : Keys.OF_INSTANCE);
      if (built.instance() != null) {
        override(built, built.instance(), scope);
        if (linkInstances) {
          link(built.instance(), built.entry());
        }
      }
    }
    return scope;
  }

  private static String idOf(Value entry, Map<String, Value> ids, Scope scope) {
    if (entry.kind() != Value.Kind.MAP) {
      throw scope.fault(entry, "", "an object is " + entry + "; expected fields in { }");
    }
    Value id = entry.get(Keys.ID);
    if (id == null) {
      throw scope.fault(
          entry,
          Scope.labelOf(entry),
          "this object has no \"id\"; give it one that is unique in the file");
    } else if (id.kind() != Value.Kind.STRING
        || id.asString().isEmpty()
        || id.asString().contains("/")) {
      throw scope.fault(
          id,
          Scope.labelOf(entry),
          "id is " + id + "; expected text in quotes, not empty and without /");
    }
    Value earlier = ids.putIfAbsent(id.asString(), id);
    if (earlier != null) {
      throw scope.fault(
          id,
          Scope.labelOf(entry),
          "the id "
              + id
              + " is already used on line "
              + earlier.line()
              + "; give one of the two another");
    }
    return id.asString();
  }

  private Built create(Value entry, String id, Scope scope) {
    Value reference = entry.get(Keys.PREFAB);
    Scope instance = null;
    GameObject object;
    if (reference == null || reference.isNull()) {
      object = world.createGameObject(id);
      created.add(object);
    } else {
      instance =
          build(assets.get(Prefab.ref(reference.asString())), scope.prefix + id + "/", false);
      object = instance.root();
      instance.members().forEach((key, member) -> scope.objects.put(id + "/" + key, member));
    }
    scope.objects.put(id, object);
    reader.readName(entry, object, scope);
    return new Built(entry, object, instance);
  }

  private static void attach(Built built, Scope scope) {
    GameObject object = built.object();
    Value id = built.entry().get(Keys.PARENT);
    if (id == null || id.isNull()) {
      scope.roots.add(object);
      return;
    }
    GameObject parent = id.kind() == Value.Kind.STRING ? scope.objects.get(id.asString()) : null;
    if (parent == null || !parent.isAlive()) {
      throw scope.fault(
          id,
          object.name(),
          "parent is "
              + id
              + ", but no object has that id"
              + scope.idHint(id)
              + "; correct it, or remove it to make a root");
    } else if (!object.setParent(parent)) {
      throw scope.fault(
          id,
          object.name(),
          "parent "
              + id
              + " makes a loop ("
              + parent.path()
              + "/"
              + object.name()
              + "); an object cannot be its own ancestor");
    }
  }

  private void override(Built built, Scope instance, Scope scope) {
    Map<String, GameObject> members = instance.members();
    Set<GameObject> own = new HashSet<>(members.values());
    reader.forEachIn(
        built.entry(),
        Keys.OVERRIDES,
        built.object(),
        scope,
        (key, override) -> {
          GameObject member = members.get(key);
          if (member == null || !member.isAlive()) {
            scope.warn(
                built.object(),
                override,
                instance.prefab
                    + " has no member \""
                    + key
                    + "\""
                    + instance.idHint(Value.of(key))
                    + "; its override is kept but unused");
          } else {
            reader.readName(override, member, scope);
            reader.read(override, member, scope, Keys.OF_OVERRIDE);
          }
        });
    reader.forEachIn(
        built.entry(),
        Keys.OVERRIDES,
        built.object(),
        scope,
        (key, override) -> {
          GameObject member = members.get(key);
          if (member != null && member.isAlive() && reader.isRemoved(override, member, scope)) {
            remove(member, own, override, scope);
          }
        });
  }

  private void remove(GameObject member, Set<GameObject> own, Value override, Scope scope) {
    for (GameObject descendant : member.subtree()) {
      if (!own.contains(descendant)) {
        throw scope.fault(
            override,
            descendant.path(),
            "its parent is removed from the instance; give it another parent");
      }
    }
    world.internals().destroyImmediately(member, true);
  }

  private static void link(Scope instance, Value saved) {
    InstanceLink link = instance.root().addComponent(InstanceLink.class);
    link.prefab = instance.prefab.path();
    link.members = instance.members();
    link.saved = saved;
  }

  private record Built(Value entry, GameObject object, @Nullable Scope instance) {}
}
