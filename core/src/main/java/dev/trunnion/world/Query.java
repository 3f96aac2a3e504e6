package dev.trunnion.world;

import dev.trunnion.internal.ecs.SparseSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The components of one class, narrowed by what else their objects have. Immutable: build one once
 * and run it every frame.
 *
 * <pre>{@code
 * Query<Health> poisoned = world.query(Health.class).with(Poison.class).without(Shield.class);
 * poisoned.forEach(health -> health.points -= 1);
 * }</pre>
 *
 * <p>Disabled components and inactive objects count as absent unless asked for. Running a query
 * allocates nothing for each object. Creating, destroying, adding and removing inside one is safe:
 * each object that matches throughout is visited exactly once, and new ones are not visited. The
 * order is the same in every run of a program, but is not hierarchy order.
 *
 * @param <T> the class of the components visited
 */
public final class Query<T extends Component> {
  private final World world;
  private final SparseSet<T> primary;
  private final SparseSet<?>[] required;
  private final SparseSet<?>[] excluded;
  private final boolean withDisabled;
  private final int skippedFlags;

  Query(World world, Class<T> type) {
    this(
        world,
        world.stores.of(type).set,
        new SparseSet<?>[0],
        new SparseSet<?>[0],
        false,
        ObjectTable.DESTROYED | ObjectTable.INACTIVE);
  }

  private Query(
      World world,
      SparseSet<T> primary,
      SparseSet<?>[] required,
      SparseSet<?>[] excluded,
      boolean withDisabled,
      int skippedFlags) {
    this.world = world;
    this.primary = primary;
    this.required = required;
    this.excluded = excluded;
    this.withDisabled = withDisabled;
    this.skippedFlags = skippedFlags;
  }

  /** Returns this query for only the objects that also have a component of this class. */
  public Query<T> with(Class<? extends Component> type) {
    return new Query<>(
        world, primary, append(required, type), excluded, withDisabled, skippedFlags);
  }

  /** Returns this query for only the objects that have no component of this class. */
  public Query<T> without(Class<? extends Component> type) {
    return new Query<>(
        world, primary, required, append(excluded, type), withDisabled, skippedFlags);
  }

  /** Returns this query with disabled components counting as present. */
  public Query<T> includingDisabled() {
    return new Query<>(world, primary, required, excluded, true, skippedFlags);
  }

  /** Returns this query with inactive objects included. */
  public Query<T> includingInactive() {
    return new Query<>(world, primary, required, excluded, withDisabled, ObjectTable.DESTROYED);
  }

  /** Visits each match. */
  public void forEach(Consumer<? super T> action) {
    SparseSet<?> driver = smallestSet();
    driver.pin();
    try {
      for (int position = 0, end = driver.end(); position < end; position++) {
        T match = matchAt(driver, position);
        if (match != null) {
          action.accept(match);
        }
      }
    } finally {
      driver.unpin();
    }
  }

  /** Visits each match that also has a component of another class, and passes both. */
  public <U extends Component> void forEach(
      Class<U> other, BiConsumer<? super T, ? super U> action) {
    SparseSet<U> others = world.stores.of(other).set;
    forEach(
        match -> {
          U second = others.get(match.node);
          if (second != null && counts(second)) {
            action.accept(match, second);
          }
        });
  }

  /** Returns a new list of the matches. */
  public List<T> toList() {
    List<T> matches = new ArrayList<>();
    forEach(matches::add);
    return matches;
  }

  /** Returns the match that comes first in hierarchy order, or null. */
  public @Nullable T first() {
    SparseSet<?> driver = smallestSet();
    T first = null;
    for (int position = 0; position < driver.end(); position++) {
      T match = matchAt(driver, position);
      if (match != null && (first == null || world.hierarchy.compare(match.node, first.node) < 0)) {
        first = match;
      }
    }
    return first;
  }

  private SparseSet<?> smallestSet() {
    SparseSet<?> smallest = primary;
    for (SparseSet<?> set : required) {
      if (set.end() < smallest.end()) {
        smallest = set;
      }
    }
    return smallest;
  }

  private @Nullable T matchAt(SparseSet<?> driver, int position) {
    Component candidate = (Component) driver.at(position);
    if (candidate == null || world.table.has(candidate.node, skippedFlags)) {
      return null;
    }
    for (SparseSet<?> set : required) {
      if (!counts(set.get(candidate.node))) {
        return null;
      }
    }
    for (SparseSet<?> set : excluded) {
      if (counts(set.get(candidate.node))) {
        return null;
      }
    }
    T match = driver == primary ? primary.at(position) : primary.get(candidate.node);
    return counts(match) ? match : null;
  }

  private boolean counts(@Nullable Object component) {
    return component != null && (withDisabled || ((Component) component).isEnabled());
  }

  private SparseSet<?>[] append(SparseSet<?>[] sets, Class<? extends Component> type) {
    SparseSet<?>[] longer = Arrays.copyOf(sets, sets.length + 1);
    longer[sets.length] = world.stores.of(type).set;
    return longer;
  }
}
