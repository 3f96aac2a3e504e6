package dev.trunnion.merge;

import static java.util.Objects.requireNonNull;

import dev.trunnion.format.internal.JsonWriter;
import dev.trunnion.schema.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Merges the values of one object: maps by key, a Script's behaviours by id, all else whole. In a
 * conflict ours is kept, except that an edit always wins over a removal.
 */
final class FieldMerge {
  private static final Value EMPTY = Value.of(Map.of());

  private final String object;
  private final List<Conflict> conflicts;

  FieldMerge(String object, List<Conflict> conflicts) {
    this.object = object;
    this.conflicts = conflicts;
  }

  /** Returns the merged value. Null, here as in the arguments, means that there is none. */
  @Nullable Value merge(
      String path, @Nullable Value base, @Nullable Value ours, @Nullable Value theirs) {
    if (Objects.equals(ours, theirs) || Objects.equals(base, theirs)) {
      return ours;
    } else if (Objects.equals(base, ours)) {
      return theirs;
    } else if (isOverrideHolder(path) && (ours == null || theirs == null)) {
      // These come and go with their last entry, so their absence removes only what the base had.
      Value merged =
          merge(path, base, ours != null ? ours : EMPTY, theirs != null ? theirs : EMPTY);
      return EMPTY.equals(merged) ? null : merged;
    } else if (ours != null && theirs != null) {
      if (hasFields(ours) && hasFields(theirs)) {
        return Value.of(
            entries(
                path,
                base != null && hasFields(base) ? base.asMap() : Map.of(),
                ours.asMap(),
                theirs.asMap()));
      } else if (path.endsWith("Script.behaviours") && isBehaviours(ours) && isBehaviours(theirs)) {
        Map<String, Value> inherited = base != null && isBehaviours(base) ? byId(base) : Map.of();
        return Value.of(
            new ArrayList<>(entries(path, inherited, byId(ours), byId(theirs)).values()));
      }
    }
    conflicts.add(
        new Conflict(
            object,
            path.replaceFirst("^components\\.", ""),
            describe(ours),
            describe(theirs),
            ours != null));
    return ours != null ? ours : theirs;
  }

  Map<String, Value> entries(
      String path, Map<String, Value> base, Map<String, Value> ours, Map<String, Value> theirs) {
    Set<String> keys = new LinkedHashSet<>(ours.keySet());
    keys.addAll(theirs.keySet());
    List<String> order =
        OrderMerge.merge(
            List.copyOf(base.keySet()),
            List.copyOf(ours.keySet()),
            List.copyOf(theirs.keySet()),
            keys);
    if (path.matches("overrides|(overrides\\..*\\.)?components")) {
      order.sort(
          Comparator.comparing((String key) -> !key.equals("Transform")).thenComparing(key -> key));
    }
    Map<String, Value> merged = new LinkedHashMap<>();
    for (String key : order) {
      Value value =
          merge(
              path.isEmpty() ? key : path + "." + key,
              base.get(key),
              ours.get(key),
              theirs.get(key));
      if (value != null) {
        merged.put(key, value);
      }
    }
    return merged;
  }

  private static boolean isOverrideHolder(String path) {
    return path.equals("overrides")
        || path.equals("components")
        || path.matches("overrides\\.[^.]*(\\.components)?");
  }

  /**
   * A reference to a part of an object has keys too, but half of one and half of another is
   * neither.
   */
  private static boolean hasFields(Value value) {
    return value.kind() == Value.Kind.MAP
        && !(value.get("object") != null && value.get("part") != null);
  }

  private static boolean isBehaviours(Value list) {
    return list.kind() == Value.Kind.LIST
        && list.asList().stream().allMatch(item -> idOf(item) != null)
        && byId(list).size() == list.asList().size();
  }

  private static Map<String, Value> byId(Value list) {
    Map<String, Value> byId = new LinkedHashMap<>();
    list.asList().forEach(item -> byId.put(requireNonNull(idOf(item)), item));
    return byId;
  }

  private static @Nullable String idOf(Value behaviour) {
    Value id =
        behaviour.kind() == Value.Kind.MAP
            ? behaviour.asMap().getOrDefault("id", behaviour.get("class"))
            : null;
    return id != null && id.kind() == Value.Kind.STRING ? id.asString() : null;
  }

  /** In full, since the value that is not kept may be wanted from this message. */
  static String describe(@Nullable Value value) {
    return value == null
        ? "removed it"
        : "is " + JsonWriter.toText(value).strip().replaceAll("\n *", " ");
  }
}
