package dev.trunnion.editor.project;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.Assets;
import dev.trunnion.asset.Problem;
import dev.trunnion.editor.undo.EditContext;
import dev.trunnion.prefab.internal.edit.LiveInstance;
import dev.trunnion.prefab.internal.patch.PrefabHotReload;
import dev.trunnion.prefab.internal.state.EditModeStateStore;
import dev.trunnion.world.GameObject;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Hot-reloads changed assets into the open documents. Each prefab instance ends up as a fresh load
 * would build it, and a file with errors leaves its old version in use.
 */
final class AssetRefresh {
  private final Assets assets;
  private final Map<EditContext, Map<String, EditModeStateStore.State>> instances =
      new LinkedHashMap<>();

  private AssetRefresh(Assets assets) {
    this.assets = assets;
  }

  static void run(Collection<String> files, Assets assets, List<Document> documents) {
    AssetRefresh refresh = new AssetRefresh(assets);
    assets.loaders().forget(files);
    // One that was missing, inside another prefab, is known to no cache.
    boolean hasPrefabs = files.stream().anyMatch(file -> AssetKind.of(file, assets).isPlaceable());
    for (Document document : documents) {
      EditContext context = document.editContext;
      List<GameObject> roots = LiveInstance.rootsIn(context.world());
      if (!roots.isEmpty()
          && (hasPrefabs || new PrefabHotReload(context.world(), assets).isAffectedBy(files))) {
        // Overrides are differences from the prefabs as they were, so they are saved first.
        refresh.instances.put(context, context.stateStore().save(roots));
      }
      context.markChanged();
    }
    // Files may be right only together. If they are not, one faulty file must not hold up the
    // others.
    if (!refresh.reload(files) && files.size() > 1) {
      files.forEach(file -> refresh.reload(List.of(file)));
    }
    refresh.instances.forEach((context, states) -> context.stateStore().refresh(states));
  }

  private boolean reload(Collection<String> files) {
    Map<EditContext, Set<Problem>> known = new HashMap<>();
    instances.forEach(
        (context, states) -> known.put(context, context.stateStore().errorsOf(states.values())));
    files.stream().filter(file -> !assets.exists(file)).forEach(assets.internals()::forget);
    boolean worked =
        assets
            .internals()
            .reload(
                files,
                () ->
                    instances.forEach(
                        (context, states) ->
                            context
                                .stateStore()
                                .validate(states.values(), requireNonNull(known.get(context)))));
    assets.internals().keepOldVersions();
    return worked;
  }
}
