package dev.trunnion.prefab.internal;

import dev.trunnion.world.GameObject;
import dev.trunnion.world.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the objects of a running game. It sets only the fields that differ between two states, so
 * the game goes on undisturbed.
 */
public final class LiveKeeper implements Keeper<LiveKeeper.State> {
  /** One object. */
  public static final class State {
    private final Blueprint.Entry entry;
    private final Spot spot;

    private State(GameObject object) {
      entry = Blueprint.Entry.of(object, null, GameObject::id);
      spot = Spot.of(object);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof State state && entry.equals(state.entry) && spot.equals(state.spot);
    }

    @Override
    public int hashCode() {
      return entry.hashCode();
    }
  }

  private final World world;
  private final Consumer<String> onRefusal;

  public LiveKeeper(World world, Consumer<String> onRefusal) {
    this.world = world;
    this.onRefusal = onRefusal;
  }

  @Override
  public GameObject holderOf(GameObject object) {
    return object;
  }

  @Override
  public Map<String, State> save(List<GameObject> holders) {
    Map<String, State> states = new LinkedHashMap<>();
    holders.forEach(object -> states.put(object.id(), new State(object)));
    return states;
  }

  @Override
  public void turn(Map<String, State> from, Map<String, State> to) {
    Map<String, Spot> spots = new LinkedHashMap<>();
    to.forEach(
        (id, state) -> {
          State old = from.get(id);
          if (old == null || !old.spot.equals(state.spot)) {
            spots.put(id, state.spot);
          }
        });
    world
        .internals()
        .restore(
            () -> {
              new BlueprintChange(world, new LiveUpdate.SceneObjects(world), onRefusal)
                  .apply(entriesOf(from), entriesOf(to));
              Spot.takeAll(world, spots);
              return to.keySet().stream()
                  .filter(id -> !from.containsKey(id))
                  .flatMap(id -> Stream.ofNullable(world.findById(id)))
                  .toList();
            });
  }

  private static Map<String, Blueprint.Entry> entriesOf(Map<String, State> states) {
    Map<String, Blueprint.Entry> entries = new LinkedHashMap<>();
    states.forEach((id, state) -> entries.put(id, state.entry));
    return entries;
  }
}
