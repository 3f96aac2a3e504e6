package dev.trunnion.prefab;

import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.schema.Value;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Follows a prefab's instances before anything is built, to refuse loops and explosions quickly.
 */
final class NestingCheck {
  private static final int MOST_OBJECTS = 5_000_000;
  private static final int DEEPEST = 64;

  private record Extent(long objects, int depth) {}

  private final Assets assets;
  private final List<String> chain = new ArrayList<>();
  private final IdentityHashMap<Prefab, Extent> measured = new IdentityHashMap<>();

  private NestingCheck(Assets assets) {
    this.assets = assets;
  }

  static void check(Prefab prefab, Assets assets) {
    new NestingCheck(assets).measure(prefab);
  }

  private Extent measure(Prefab prefab) {
    Extent known = measured.get(prefab);
    if (known != null) {
      return known;
    }
    chain.add(prefab.path());
    long objects = 0;
    int depth = 0;
    for (Value entry : prefab.objects()) {
      Value reference = entry.kind() == Value.Kind.MAP ? entry.get(Keys.PREFAB) : null;
      Extent inner =
          reference == null || reference.isNull()
              ? new Extent(1, -1)
              : measure(nested(prefab, entry, reference));
      objects += inner.objects();
      depth = Math.max(depth, inner.depth() + 1);
      if (objects > MOST_OBJECTS) {
        throw fault(
            prefab,
            entry,
            entry,
            "with its prefabs expanded this passes the limit of 5 million objects; split it up");
      } else if (depth > DEEPEST) {
        throw tooDeep(prefab, entry);
      }
    }
    chain.remove(chain.size() - 1);
    Extent extent = new Extent(objects, depth);
    measured.put(prefab, extent);
    return extent;
  }

  private Prefab nested(Prefab outer, Value entry, Value reference) {
    if (reference.kind() != Value.Kind.STRING || reference.asString().isEmpty()) {
      throw fault(
          outer,
          entry,
          reference,
          "prefab is " + reference + "; expected the path of a prefab or a model");
    }
    String path = Prefab.ref(reference.asString()).path();
    if (chain.contains(path)) {
      throw fault(
          outer,
          entry,
          reference,
          "a prefab cannot contain itself: " + String.join(" > ", chain) + " > " + path);
    } else if (chain.size() > DEEPEST) {
      throw tooDeep(outer, entry);
    }
    try {
      return assets.get(Prefab.ref(path));
    } catch (LoadException e) {
      throw e.problem().line() > 0 ? e : fault(outer, entry, reference, e.problem().toString());
    }
  }

  private static LoadException tooDeep(Prefab prefab, Value entry) {
    return fault(prefab, entry, entry, "prefabs are nested past the limit of " + DEEPEST + " deep");
  }

  private static LoadException fault(Prefab prefab, Value entry, Value at, String message) {
    return new LoadException(new Problem(prefab.path(), at, Scope.labelOf(entry), message));
  }
}
