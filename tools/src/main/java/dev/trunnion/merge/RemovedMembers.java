package dev.trunnion.merge;

import dev.trunnion.schema.Value;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Deleting against editing, inside an instance. A member is deleted by a field of its override,
 * which would otherwise merge cleanly with the other side's edits and hide them.
 */
final class RemovedMembers {
  private static final String OVERRIDES = "overrides";
  private static final String REMOVED = "removed";

  private final String id;
  private final String label;
  private final Revision base;
  private final List<Conflict> conflicts;

  RemovedMembers(String id, String label, Revision base, List<Conflict> conflicts) {
    this.id = id;
    this.label = label;
    this.base = base;
    this.conflicts = conflicts;
  }

  /** Brings back, in an instance's merged fields, what one side removed and the other worked on. */
  void settle(Map<String, Value> merged, Revision ours, Revision theirs) {
    Map<String, Value> overrides = new LinkedHashMap<>(entriesOf(merged.get(OVERRIDES)));
    for (String member : List.copyOf(overrides.keySet())) {
      boolean oursRemoves = isRemoved(ours, member);
      if (!isRemoved(base, member)
          && oursRemoves != isRemoved(theirs, member)
          && worksOn(oursRemoves ? theirs : ours, member)) {
        Map<String, Value> override = new LinkedHashMap<>(entriesOf(overrides.get(member)));
        override.remove(REMOVED);
        overrides.compute(member, (key, old) -> override.isEmpty() ? null : Value.of(override));
        merged.compute(OVERRIDES, (key, old) -> overrides.isEmpty() ? null : Value.of(overrides));
        conflicts.add(
            new Conflict(
                label,
                OVERRIDES + "." + member,
                oursRemoves ? "removed it" : "changed it",
                oursRemoves ? "changed it" : "removed it",
                !oursRemoves));
      }
    }
  }

  private boolean worksOn(Revision side, String member) {
    Map<String, Value> override = overrideIn(side, member);
    return (!override.isEmpty() && !override.equals(overrideIn(base, member)))
        || !new HashSet<>(base.childrenOf(id + "/" + member))
            .containsAll(side.childrenOf(id + "/" + member));
  }

  private boolean isRemoved(Revision side, String member) {
    return Value.of(true).equals(overrideIn(side, member).get(REMOVED));
  }

  private Map<String, Value> overrideIn(Revision side, String member) {
    return entriesOf(entriesOf(entriesOf(side.objects.get(id)).get(OVERRIDES)).get(member));
  }

  private static Map<String, Value> entriesOf(@Nullable Value value) {
    return value != null && value.kind() == Value.Kind.MAP ? value.asMap() : Map.of();
  }
}
