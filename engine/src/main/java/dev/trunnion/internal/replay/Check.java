package dev.trunnion.internal.replay;

import dev.trunnion.schema.internal.FieldMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The world's hash after a frame.
 *
 * @param objects by id, how each object's hash has changed since the check before, where it has
 */
public record Check(int frame, long world, Map<String, Integer> objects) {
  public Check {
    // A long run holds many of these, so they take two arrays each and no entries.
    objects =
        new FieldMap<>(
            objects.keySet().toArray(String[]::new), objects.values().toArray(Integer[]::new));
  }

  /** Returns the ids on which two checks differ, given that those before them agreed. */
  List<String> idsUnlike(Check other) {
    return Stream.concat(objects.keySet().stream(), other.objects.keySet().stream())
        .distinct()
        .filter(id -> !Objects.equals(objects.get(id), other.objects.get(id)))
        .toList();
  }
}
