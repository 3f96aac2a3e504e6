package dev.trunnion.editor.document;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.audio.internal.Speakers;
import dev.trunnion.editor.history.Stage;
import dev.trunnion.player.internal.Player;
import dev.trunnion.player.internal.Project;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.reload.ProjectWatch;
import dev.trunnion.reload.SceneUpdates;
import dev.trunnion.scene.Scene;
import dev.trunnion.scene.internal.Reloading;
import dev.trunnion.schema.TypeRegistry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A run of the game inside the editor. It has its own world, its own data assets and its own static
 * fields, so nothing that it does outlasts it.
 */
public final class Playtest {
  private static final double LONGEST_FRAME = 0.1;

  public final Scene scene;
  public final Stage stage;

  final Speakers speakers;

  private final boolean isAudible;
  private final Log log;
  private final SceneUpdates updates;
  private boolean isPaused;

  Playtest(Workbench bench) {
    log = bench.log;
    Library library = bench.library();
    updates = new SceneUpdates(library.classes == null ? null : library.classes.twin(), log::info);
    Assets assets =
        new Assets(bench.files, new TypeRegistry(updates.classes())).onWarning(log::warn);
    assets.internals().shareImmutable(library.assets.internals());
    List<AssetRef<Prefab>> open = new ArrayList<>();
    for (Document document : bench.documents.all()) {
      String path = document.pathOrStandIn();
      open.add(assets.put(path, Prefab.of(path, document.stage.capture().document())));
    }
    Project project =
        new Project(
            bench.files.root, Library.settingsIn(assets), open.get(0), assets, bench.isProject);
    scene =
        project.play(
            Scene.builder().seed(ThreadLocalRandom.current().nextLong()).onScriptError(log::fault),
            updates.classes(),
            bench.files.scratch("saves"),
            List.of());
    speakers = new Speakers(scene, false, log::info);
    isAudible = bench.isAudible;
    stage = new Stage(scene.world(), assets, "", log::fault);
    stage.selection.set(bench.documents.all().get(0).stage.selection.ids());
  }

  public boolean isPaused() {
    return isPaused;
  }

  public void setPaused(boolean paused) {
    isPaused = paused;
  }

  /** Pauses, and plays one frame. */
  public void step() {
    isPaused = true;
    play(Player.FRAME_SECONDS);
  }

  void update(double seconds) {
    if (!isPaused) {
      play(Math.min(seconds, LONGEST_FRAME));
    }
    if (isPaused) {
      speakers.pause();
    } else if (isAudible) {
      speakers.update();
    }
  }

  void hear(ProjectWatch.News news) {
    updates.apply(
        news instanceof ProjectWatch.Compiled compiled
            ? new ProjectWatch.Compiled(compiled.classes().twin())
            : news,
        scene);
    stage.markChanged();
  }

  /** Takes up a file that is being tweaked, without a word in the Console for each change. */
  void reloadQuietly(Collection<String> files) {
    Reloading.of(scene).reloadFiles(files);
    stage.markChanged();
  }

  private void play(double seconds) {
    try {
      scene.step(seconds);
    } catch (RuntimeException | Error e) {
      // A behaviour's exception never gets here. This is the likes of a posted task's, or a lack of
      // memory.
      log.fault(e);
      isPaused = true;
    }
    stage.markChanged();
  }
}
