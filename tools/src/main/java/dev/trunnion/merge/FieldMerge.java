package dev.trunnion.merge;

import static dev.trunnion.prefab.internal.document.SceneKeys.behavioursById;
import static dev.trunnion.schema.internal.UncheckedValues.itemsOf;
import static java.util.Objects.requireNonNull;

import dev.trunnion.format.internal.JsonWriter;
import dev.trunnion.schema.Value;
import dev.trunnion.schema.internal.MapValues;
import dev.trunnion.schema.internal.UncheckedValues;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A three-way merge of one object's values: maps by key, a Script's behaviours by id, all else
 * whole. In a conflict ours is kept, except that an edit always wins over a removal.
 */
final class FieldMerge {
  private final String object;
  private final boolean isInstance;
  private final List<Conflict> conflicts;

  FieldMerge(String object, boolean isInstance, List<Conflict> conflicts) {
    this.object = object;
    this.isInstance = isInstance;
    this.conflicts = conflicts;
  }

  /** Merges the entries of a map that is found under some keys. */
  Map<String, Value> entries(
      List<String> path,
      Map<String, Value> base,
      Map<String, Value> ours,
      Map<String, Value> theirs) {
    Set<String> keys = new LinkedHashSet<>(ours.keySet());
    keys.addAll(theirs.keySet());
    List<String> order =
        OrderMerge.merge(
            List.copyOf(base.keySet()),
            List.copyOf(ours.keySet()),
            List.copyOf(theirs.keySet()),
            keys);
    if (path.equals(List.of("overrides")) || withinMember(path).equals(List.of("components"))) {
      order.sort(
          Comparator.comparing((String key) -> !key.equals("Transform")).thenComparing(key -> key));
    }
    Map<String, Value> merged = new LinkedHashMap<>();
    for (String key : order) {
      List<String> deeper = Stream.concat(path.stream(), Stream.of(key)).toList();
      merged.compute(
          key, (same, absent) -> merge(deeper, base.get(key), ours.get(key), theirs.get(key)));
    }
    return merged;
  }

  /** Returns the merged value. Null, here as in the arguments, means that there is none. */
  private @Nullable Value merge(
      List<String> path, @Nullable Value base, @Nullable Value ours, @Nullable Value theirs) {
    List<String> inner = withinMember(path);
    if (Objects.equals(ours, theirs) || Objects.equals(base, theirs)) {
      return ours;
    } else if (Objects.equals(base, ours)) {
      return theirs;
    } else if (inner.equals(List.of("removedComponents"))) {
      return mergeSets(itemsOf(base), itemsOf(ours), itemsOf(theirs));
    } else if (ours == null || theirs == null) {
      // In an instance a map comes and goes with its last entry, so its absence removes only what
      // the base had. A component may also have been added whole, and then is removed whole.
      List<Conflict> inside = new ArrayList<>();
      Value merged =
          isInstance
              ? new FieldMerge(object, true, inside)
                  .merge(path, base, orEmpty(ours, theirs), orEmpty(theirs, ours))
              : null;
      boolean isHolder =
          inner.size() <= 1
              && (ours != null ? ours : requireNonNull(theirs)).kind() == Value.Kind.MAP;
      if (merged != null && (isHolder || inside.isEmpty())) {
        conflicts.addAll(inside);
        return MapValues.EMPTY.equals(merged) ? null : merged;
      }
    } else if (hasFields(ours) && hasFields(theirs)) {
      Value inherited = base != null && hasFields(base) ? base : MapValues.EMPTY;
      Value cells =
          inner.equals(List.of("components", "Tilemap", "cells"))
              ? CellMerge.merge(object, inherited, ours, theirs, conflicts)
              : null;
      return cells != null
          ? cells
          : Value.of(entries(path, inherited.asMap(), ours.asMap(), theirs.asMap()));
    } else if (inner.equals(List.of("components", "Script", "behaviours"))
        && isBehaviours(ours)
        && isBehaviours(theirs)) {
      Map<String, Value> inherited =
          base != null && isBehaviours(base) ? behavioursById(base) : Map.of();
      return Value.of(
          new ArrayList<>(
              entries(path, inherited, behavioursById(ours), behavioursById(theirs)).values()));
    }
    String field =
        String.join(".", path.get(0).equals("components") ? path.subList(1, path.size()) : path);
    conflicts.add(new Conflict(object, field, describe(ours), describe(theirs), ours != null));
    return ours != null ? ours : theirs;
  }

  /** Returns a path as seen from the object or the override that it lies in. */
  private static List<String> withinMember(List<String> path) {
    return path.size() >= 2 && path.get(0).equals("overrides")
        ? path.subList(2, path.size())
        : path;
  }

  private static Value orEmpty(@Nullable Value side, @Nullable Value other) {
    return side != null
        ? side
        : other != null && other.kind() == Value.Kind.LIST ? Value.of(List.of()) : MapValues.EMPTY;
  }

  private static @Nullable Value mergeSets(List<Value> base, List<Value> ours, List<Value> theirs) {
    List<Value> merged =
        Stream.concat(ours.stream(), theirs.stream())
            .distinct()
            .filter(item -> !base.contains(item) || (ours.contains(item) && theirs.contains(item)))
            .sorted(Comparator.comparing(Value::toString))
            .toList();
    return merged.isEmpty() ? null : Value.of(merged);
  }

  /** A reference to a part of an object is a map too, but must be merged whole. */
  private static boolean hasFields(Value value) {
    return value.kind() == Value.Kind.MAP
        && !(value.get("object") != null && value.get("part") != null);
  }

  private static boolean isBehaviours(Value list) {
    return list.kind() == Value.Kind.LIST
        && list.asList().stream().allMatch(item -> idOf(item) != null)
        && behavioursById(list).size() == list.asList().size();
  }

  private static @Nullable String idOf(Value behaviour) {
    Map<String, Value> entries = UncheckedValues.entriesOf(behaviour);
    return UncheckedValues.textOf(entries.getOrDefault("id", entries.get("class")));
  }

  /** In full, since the value that is not kept may be wanted from this message. */
  static String describe(@Nullable Value value) {
    return value == null ? "removed it" : "is " + JsonWriter.toSpacedLine(value);
  }
}
