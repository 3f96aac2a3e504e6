package dev.trunnion.editor.feature.lighting;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.editor.context.EditorContext;
import dev.trunnion.editor.context.Memo;
import dev.trunnion.editor.files.BackgroundJob;
import dev.trunnion.editor.project.Log;
import dev.trunnion.editor.undo.EditContext;
import dev.trunnion.editor.widget.Theme;
import dev.trunnion.editor.widget.Ui;
import dev.trunnion.format.internal.AtomicFile;
import dev.trunnion.lighting.internal.bake.BakeJob;
import dev.trunnion.lighting.internal.bake.BakeNotices;
import dev.trunnion.lighting.internal.bake.StaticScene;
import dev.trunnion.lighting.internal.data.BakedLighting;
import dev.trunnion.lighting.internal.data.LightingFile;
import dev.trunnion.platform.internal.WorkerThread;
import imgui.ImGui;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/**
 * The Inspector's button that bakes the open scene as it is, on other threads, with its progress
 * and the state of the last bake. Editing goes on meanwhile.
 */
final class BakeControls implements BackgroundJob {
  private record Running(BakeJob job, EditContext scene, CompletableFuture<BakedLighting> result) {}

  private final EditorContext context;
  private final Memo<Optional<String>> notice = new Memo<>();
  private long settledRevision;
  private boolean wasPlaying;
  private @Nullable Running running;

  BakeControls(EditorContext context) {
    this.context = context;
  }

  void draw() {
    Ui ui = context.ui;
    EditContext edited = context.editContext();
    if (running != null) {
      if (ui.button("Cancel Bake")) {
        running.job().cancel();
      }
      ui.sameLine(4);
      ImGui.progressBar((float) progress());
    } else if (edited.isLive()) {
      return;
    } else if (!BakedLighting.isPossibleFor(edited.path())) {
      ui.paragraph("Lighting is baked in a saved scene, into a file beside it.", Theme.DIM);
    } else {
      // A notice takes too long for each frame of a drag.
      settledRevision = edited.isInGesture() ? settledRevision : edited.revision();
      notice
          .get(
              () ->
                  Optional.ofNullable(
                      BakeNotices.of(edited.world(), edited.path(), edited.assets())),
              edited.world(),
              settledRevision,
              edited.assets().internals().revision())
          .ifPresent(ui::warning);
      if (ui.button("Bake Lighting")) {
        start(edited);
      }
    }
  }

  @Override
  public void update() {
    // Whoever moves a wall has not selected a probe, and so has not seen the Inspector's notice.
    boolean isPlaying = context.editContext().isLive();
    if (isPlaying && !wasPlaying) {
      EditContext played = context.play.shown().editContext;
      BakeNotices.warnIfStale(
          played.world(), played.path(), played.assets(), context.project.log::warn);
    }
    wasPlaying = isPlaying;
    Running finished = running;
    if (finished != null && finished.result().isDone()) {
      running = null;
      save(finished);
    }
  }

  @Override
  public @Nullable String step() {
    return running == null ? null : "Baking " + running.scene().path();
  }

  @Override
  public double progress() {
    return running == null ? 0 : running.job().progress();
  }

  @Override
  public void close() {
    if (running != null) {
      running.job().cancel();
    }
  }

  private void start(EditContext edited) {
    StaticScene scene = new StaticScene(edited.world(), edited.assets());
    String refusal = scene.refusal();
    if (refusal != null) {
      context.project.log.add(Log.Level.ERROR, "Nothing was baked: " + refusal);
      return;
    }
    BakeJob job = new BakeJob(scene);
    running =
        new Running(
            job,
            edited,
            CompletableFuture.supplyAsync(
                job::run, work -> new WorkerThread(work, "Trunnion bake").start()));
  }

  private void save(Running finished) {
    try {
      // The scene may have been moved meanwhile.
      AssetRef<BakedLighting> file = BakedLighting.of(finished.scene().path());
      AtomicFile.write(
          context.project.files.root.resolve(file.path()),
          LightingFile.toBytes(finished.result().join()));
      context.project.assets().unload(file);
      context.assets().unload(file);
      context.project.log.info("Baked " + file.path() + ".");
    } catch (IOException e) {
      context.project.log.add(Log.Level.ERROR, "The bake was not saved: " + e.getMessage());
    } catch (CompletionException e) {
      if (e.getCause() instanceof CancellationException) {
        context.project.log.info("The bake was cancelled.");
      } else {
        context.project.log.fault(requireNonNull(e.getCause()));
      }
    }
  }
}
