package dev.trunnion.world;

import dev.trunnion.schema.Value;
import dev.trunnion.world.internal.WorldHost;
import dev.trunnion.world.internal.WorldInternals;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Hands the engine's requests to the parts of a world that serve them. */
final class Internals implements WorldInternals {
  private final World world;
  private final Map<String, Value> fileEntries = new LinkedHashMap<>();
  private @Nullable WorldHost host;
  private int restoring;

  Internals(World world) {
    this.world = world;
  }

  void refresh(List<GameObject> objects) {
    if (host != null && restoring == 0 && !objects.isEmpty()) {
      host.refresh(objects);
    }
  }

  @Override
  public @Nullable WorldHost host() {
    return host;
  }

  @Override
  public void setHost(@Nullable WorldHost host) {
    this.host = host;
  }

  @Override
  public void seedIds(long seed) {
    world.ids.seed(seed);
  }

  @Override
  public void claimId(GameObject object, String id) {
    world.ids.claim(object, id);
  }

  @Override
  public GameObject missing(String id) {
    GameObject missing = new GameObject(world, World.NULL_ENTITY);
    missing.id = id;
    return missing;
  }

  @Override
  public void bindDead(Component standIn, GameObject owner) {
    standIn.owner = owner;
  }

  @Override
  public void setOutlivesParent(GameObject object, boolean outlives) {
    world.table.set(object.node(), ObjectTable.OUTLIVES_PARENT, outlives);
  }

  @Override
  public void destroyImmediately(GameObject object, boolean wholeTree) {
    world.destruction.destroyImmediately(object, wholeTree);
  }

  @Override
  public void freeDestroyed() {
    world.destruction.finishPending();
  }

  @Override
  public List<GameObject> restore(Supplier<List<GameObject>> build) {
    List<GameObject> roots;
    restoring++;
    try {
      roots = build.get();
    } finally {
      restoring--;
    }
    if (host != null) {
      refresh(roots.stream().flatMap(root -> root.subtree().stream()).toList());
    }
    return roots;
  }

  @Override
  public boolean isRestoring() {
    return restoring > 0;
  }

  @Override
  public Map<String, Value> unknownFields(Component component, Object owner) {
    return component.unknownFields == null
        ? Map.of()
        : component.unknownFields.getOrDefault(owner, Map.of());
  }

  @Override
  public void keepUnknownFields(Component component, Object owner, Map<String, Value> fields) {
    if (component.unknownFields == null) {
      component.unknownFields = new IdentityHashMap<>(2);
    }
    component.unknownFields.computeIfAbsent(owner, key -> new LinkedHashMap<>()).putAll(fields);
  }

  @Override
  public Map<String, Value> fileEntries() {
    return fileEntries;
  }
}
