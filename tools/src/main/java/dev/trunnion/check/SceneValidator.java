package dev.trunnion.check;

import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.asset.internal.LoadDiagnostics;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.prefab.internal.document.SceneKeys;
import dev.trunnion.scene.Plugin;
import dev.trunnion.scene.Remark;
import dev.trunnion.scene.internal.BuiltInPlugin;
import dev.trunnion.schema.Value;
import dev.trunnion.schema.internal.UncheckedValues;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reports the plugins' diagnostics for a scene's objects, at the lines of their components. */
final class SceneValidator {
  /** How often one note is given in a file. The rest are counted, since a level repeats itself. */
  private static final int MOST_REPEATS = 5;

  private SceneValidator() {}

  static void report(
      Prefab file, World world, List<Plugin> plugins, Assets assets, LoadDiagnostics diagnostics) {
    Map<String, Value> entries = new HashMap<>();
    for (Value entry : SceneKeys.objectsOf(file)) {
      String id = UncheckedValues.textOf(UncheckedValues.entriesOf(entry).get("id"));
      if (id != null) {
        entries.putIfAbsent(id, entry);
      }
    }
    Map<Remark, Integer> counts = new LinkedHashMap<>();
    Map<Remark, Problem> lastGiven = new LinkedHashMap<>();
    for (GameObject object : world.objects()) {
      for (Plugin plugin : plugins) {
        for (Remark remark : remarksOf(plugin, object, file, assets)) {
          // A prefab's member is reported at its instance.
          Value entry = entries.getOrDefault(object.id().split("/", 2)[0], file.document());
          String component = world.types().schemaOf(remark.about()).name();
          Value at =
              object.id().contains("/")
                  ? entry
                  : UncheckedValues.entriesOf(entry.get("components"))
                      .getOrDefault(component, entry);
          Problem problem =
              new Problem(file.path(), at, object.path(), component + ": " + remark.message());
          if (remark.isFault()) {
            diagnostics.error(new LoadException(problem));
          } else if (counts.merge(remark, 1, Integer::sum) < MOST_REPEATS) {
            diagnostics.advise(problem);
          } else {
            lastGiven.putIfAbsent(remark, problem);
          }
        }
      }
    }
    lastGiven.forEach(
        (remark, problem) -> {
          int more = counts.getOrDefault(remark, 0) - MOST_REPEATS;
          diagnostics.advise(
              more == 0
                  ? problem
                  : problem.withMessage(
                      problem.message() + " (and " + more + " more in this file)"));
        });
  }

  private static List<Remark> remarksOf(
      Plugin plugin, GameObject object, Prefab file, Assets assets) {
    List<Remark> remarks = new ArrayList<>(plugin.remarksOn(object, assets));
    if (plugin instanceof BuiltInPlugin builtIn) {
      remarks.addAll(builtIn.remarksInFile(object, file.path(), assets));
    }
    return remarks;
  }
}
