package dev.trunnion.merge;

import dev.trunnion.schema.Value;
import dev.trunnion.schema.ValueException;
import dev.trunnion.tilemap.internal.CellRuns;
import dev.trunnion.tilemap.internal.CellRuns.Place;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A three-way merge of a tilemap's cells, one by one. In a conflict ours is kept. */
final class CellMerge {
  private CellMerge() {}

  /** Returns the merged runs, or null if some are faulty. */
  static @Nullable Value merge(
      String object, Value base, Value ours, Value theirs, List<Conflict> conflicts) {
    try {
      // A run that all three have is left as it is, which in a large map is nearly all.
      Map<Place, Integer> inBase = CellRuns.cellsApartFrom(base, ours, theirs);
      Map<Place, Integer> inTheirs = CellRuns.cellsApartFrom(theirs, base, ours);
      SortedMap<Place, Integer> merged = CellRuns.cellsApartFrom(ours, base, theirs);
      Set<Place> places = new TreeSet<>(inBase.keySet());
      places.addAll(inTheirs.keySet());
      for (Place place : places) {
        Integer our = merged.get(place);
        Integer their = inTheirs.get(place);
        if (Objects.equals(our, inBase.get(place))) {
          merged.compute(place, (same, old) -> their);
        } else if (!Objects.equals(their, inBase.get(place)) && !Objects.equals(our, their)) {
          conflicts.add(
              new Conflict(object, "Tilemap.cells." + place, describe(our), describe(their), true));
        }
      }
      Map<String, Value> runs = new HashMap<>(ours.asMap());
      runs.entrySet()
          .removeIf(
              run ->
                  !run.getValue().equals(base.get(run.getKey()))
                      || !run.getValue().equals(theirs.get(run.getKey())));
      runs.putAll(CellRuns.runsOf(merged));
      return CellRuns.sorted(runs);
    } catch (ValueException faulty) {
      return null;
    }
  }

  private static String describe(@Nullable Integer cell) {
    return cell == null ? "removed it" : "is " + CellRuns.describe(cell);
  }
}
