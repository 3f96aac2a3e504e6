package dev.trunnion.prefab;

import static java.util.Objects.requireNonNull;

import dev.trunnion.schema.TypeRegistry;
import dev.trunnion.schema.Value;
import dev.trunnion.world.Component;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Works out what an instance must say to turn a prefab's values into its own: what differs, and
 * what it was saved as overriding. It goes field by field, into maps by key and into behaviours by
 * id; other lists are replaced whole.
 */
final class Overrides {
  /** The instance lacks a map key or behaviour that the prefab has, which no override can say. */
  static final class Inexpressible extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private static final String BEHAVIOURS = "behaviours";
  private static final String CLASS = "class";

  private Overrides() {}

  /** Adds an entry to an override, if one is needed. {@code saved} is that override as it was. */
  static void put(
      Map<String, Value> override,
      String key,
      Value live,
      @Nullable Value base,
      @Nullable Value saved) {
    Value explicit = saved != null && saved.kind() == Value.Kind.MAP ? saved.get(key) : null;
    Value needed = between(key, live, base, explicit);
    if (needed != null) {
      override.put(key, needed);
    }
  }

  static void putComponents(
      Map<String, Value> override,
      Map<String, Value> live,
      Map<String, Value> base,
      @Nullable Value saved,
      TypeRegistry types) {
    Map<String, Value> components = new LinkedHashMap<>();
    live.forEach(
        (name, value) -> {
          if (types.find(name, Component.class) != null) {
            put(components, name, value, base.get(name), saved);
          } else if (!value.equals(base.get(name)) || (saved != null && saved.get(name) != null)) {
            // Nothing is known of its fields, so it is held whole.
            components.put(name, value);
          }
        });
    if (!components.isEmpty()) {
      override.put(Keys.COMPONENTS, Value.of(components));
    }
  }

  private static @Nullable Value between(
      String key, Value live, @Nullable Value base, @Nullable Value explicit) {
    if (base == null || base.kind() != live.kind()) {
      return live;
    } else if (live.kind() == Value.Kind.MAP) {
      Map<String, Value> entries = betweenMaps(live.asMap(), base.asMap(), explicit);
      return entries.isEmpty() ? null : Value.of(entries);
    } else if (key.equals(BEHAVIOURS) && isBehaviourList(live) && isBehaviourList(base)) {
      return betweenBehaviours(
          byId(live),
          byId(base),
          explicit != null && isBehaviourList(explicit) ? byId(explicit) : Map.of());
    }
    return explicit != null || !live.equals(base) ? live : null;
  }

  private static Map<String, Value> betweenMaps(
      Map<String, Value> live, Map<String, Value> base, @Nullable Value explicit) {
    if (!live.keySet().containsAll(base.keySet())) {
      throw new Inexpressible();
    }
    Map<String, Value> entries = new LinkedHashMap<>();
    live.forEach((key, value) -> put(entries, key, value, base.get(key), explicit));
    return entries;
  }

  private static @Nullable Value betweenBehaviours(
      Map<String, Value> live, Map<String, Value> base, Map<String, Value> explicit) {
    List<Value> entries = new ArrayList<>();
    betweenMaps(live, base, Value.of(explicit))
        .forEach(
            (id, changes) -> {
              Map<String, Value> entry = new LinkedHashMap<>(requireNonNull(live.get(id)).asMap());
              entry.keySet().retainAll(List.of(CLASS, Keys.ID));
              entry.putAll(changes.asMap());
              entries.add(Value.of(entry));
            });
    return entries.isEmpty() ? null : Value.of(entries);
  }

  private static boolean isBehaviourList(Value list) {
    return list.kind() == Value.Kind.LIST
        && list.asList().stream().allMatch(item -> idOf(item) != null);
  }

  private static Map<String, Value> byId(Value list) {
    Map<String, Value> byId = new LinkedHashMap<>();
    list.asList().forEach(item -> byId.put(requireNonNull(idOf(item)), item));
    return byId;
  }

  private static @Nullable String idOf(Value item) {
    Value id =
        item.kind() == Value.Kind.MAP ? item.asMap().getOrDefault(Keys.ID, item.get(CLASS)) : null;
    return id != null && id.kind() == Value.Kind.STRING ? id.asString() : null;
  }
}
