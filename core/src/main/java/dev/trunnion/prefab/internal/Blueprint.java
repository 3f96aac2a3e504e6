package dev.trunnion.prefab.internal;

import dev.trunnion.schema.Value;
import dev.trunnion.world.GameObject;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one version of a scene or a prefab builds, object by object, in hierarchy order. */
final class Blueprint {
  /** The id of an instance's root, whatever its prefab calls it. */
  static final String ROOT = "";

  record Entry(
      @Nullable String parent,
      String name,
      boolean active,
      boolean isStatic,
      Map<String, Value> components) {}

  final Map<String, Entry> entries = new LinkedHashMap<>();

  final Value settings;

  Blueprint(Scope scope, boolean isInstance) {
    settings =
        isInstance
            ? Keys.NOTHING
            : scope.prefab.document().asMap().getOrDefault(SettingsEntry.KEY, Keys.NOTHING);
    Map<GameObject, String> ids = new HashMap<>();
    scope.objects.forEach((id, object) -> ids.put(object, id));
    if (isInstance) {
      ids.put(scope.root(), ROOT);
    }
    for (GameObject root : scope.roots) {
      for (GameObject object : root.subtree()) {
        entries.put(
            ids.get(object),
            new Entry(
                ids.get(object.parent()),
                object.name(),
                object.isActive(),
                object.isStatic(),
                SavedState.components(
                    object, other -> ids.containsKey(other) ? ids.get(other) : other.id(), true)));
      }
    }
  }
}
