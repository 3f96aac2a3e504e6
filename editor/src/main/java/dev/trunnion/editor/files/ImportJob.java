package dev.trunnion.editor.files;

import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.internal.ImportedFile;
import dev.trunnion.editor.project.AssetIndex;
import dev.trunnion.editor.project.OpenProject;
import dev.trunnion.model.internal.ImportSettings;
import dev.trunnion.workspace.FileKind;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Imports a project's new and changed files in a background thread, so that they are cached by the
 * time that a scene needs them. It keeps its progress for the status bar.
 */
public final class ImportJob implements BackgroundJob {
  private final OpenProject project;
  private final ExecutorService worker = Executors.newSingleThreadExecutor(ImportJob::daemon);
  private final Map<String, Long> modifiedTimes = new HashMap<>();
  private final AtomicInteger done = new AtomicInteger();
  private int total;
  private @Nullable AssetIndex listing;
  private long revision;
  private volatile String current = "";
  private volatile boolean isClosed;

  public ImportJob(OpenProject project) {
    this.project = project;
  }

  /** Queues what has appeared or changed since the project's files were last listed. */
  @Override
  public void update() {
    if (project.index().equals(listing) && project.filesRevision() == revision) {
      return;
    }
    listing = project.index();
    revision = project.filesRevision();
    if (done.compareAndSet(total, 0)) {
      total = 0;
    }
    for (String path : project.index().files()) {
      boolean withLods = wantsLods(path);
      if (withLods || FileKind.isImported(path, project.assets())) {
        String result = ImportedFile.nameOf(path, withLods);
        Long modified = project.files.root.resolve(path).toFile().lastModified();
        if (!modified.equals(modifiedTimes.put(result, modified))) {
          total++;
          worker.execute(() -> importFile(result));
        }
      }
    }
  }

  @Override
  public @Nullable String step() {
    int finished = done.get();
    return finished == total
        ? null
        : "Importing %s (%s of %s)".formatted(current, finished + 1, total);
  }

  @Override
  public double progress() {
    return (double) done.get() / Math.max(total, 1);
  }

  /** Lets the file that is being imported finish, since its result is cached. */
  @Override
  public void close() {
    isClosed = true;
    worker.shutdown();
  }

  private boolean wantsLods(String path) {
    try {
      return FileKind.of(path, project.assets()) == FileKind.MODEL
          && ImportSettings.of(path, project.assets()).generatesLods();
    } catch (LoadException reportedWhenTheModelLoads) {
      return false;
    }
  }

  private void importFile(String result) {
    current = ImportedFile.sourceOf(result);
    try {
      if (!isClosed) {
        project.files.read(result);
      }
    } catch (LoadException e) {
      project.log.warn(e.problem());
    } catch (IOException deletedMeanwhile) {
      // There is nothing left to import.
    } finally {
      done.incrementAndGet();
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "Trunnion import");
    thread.setDaemon(true);
    return thread;
  }
}
