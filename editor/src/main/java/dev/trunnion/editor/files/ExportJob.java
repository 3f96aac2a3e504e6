package dev.trunnion.editor.files;

import dev.trunnion.asset.Problem;
import dev.trunnion.editor.project.Document;
import dev.trunnion.editor.project.DocumentSaver;
import dev.trunnion.editor.project.Log;
import dev.trunnion.editor.project.ModalPrompt;
import dev.trunnion.editor.project.OpenProject;
import dev.trunnion.export.Export;
import dev.trunnion.export.ExportException;
import dev.trunnion.export.platform.ExportTarget;
import dev.trunnion.platform.internal.WorkerThread;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs {@code trunnion export} on the saved project in a background thread, with its progress for
 * the status bar and its result in the Console.
 */
public final class ExportJob implements BackgroundJob {
  private final OpenProject project;
  private final DocumentSaver saver;
  private volatile @Nullable String step;
  private volatile double progress;
  private @Nullable WorkerThread worker;

  public ExportJob(OpenProject project, DocumentSaver saver) {
    this.project = project;
    this.saver = saver;
  }

  @Override
  public @Nullable String step() {
    String current = step;
    return current == null ? null : "Exporting: " + current;
  }

  @Override
  public void update() {
    if (worker != null) {
      worker.serveRequests();
    }
  }

  /** Lets an export that is running finish with no more updates. */
  @Override
  public void close() {
    if (worker != null) {
      worker.abandon();
    }
  }

  @Override
  public double progress() {
    return progress;
  }

  /**
   * Starts exporting to a folder, which may be given from the project's. Unsaved changes are asked
   * about first.
   */
  public void start(String folder, ExportTarget target) {
    Path out = project.files.root.resolve(folder);
    List<Document> unsaved =
        project.documents().stream()
            .filter(document -> document.isUnsaved() && !document.isUntitled())
            .toList();
    if (unsaved.isEmpty()) {
      begin(out, target);
    } else {
      project.prompts.ask(
          "Save " + unsaved.get(0).title() + " before exporting?",
          "The game is made of the files as they are on disk.",
          new ModalPrompt.Answer(
              "Save", () -> saver.save(unsaved.get(0), () -> start(folder, target))),
          new ModalPrompt.Answer("Export as Last Saved", () -> begin(out, target)),
          ModalPrompt.CANCEL);
    }
  }

  private void begin(Path out, ExportTarget target) {
    step = "Starting";
    progress = 0;
    worker = new WorkerThread(() -> export(out, target), "Trunnion export");
    worker.start();
  }

  private void export(Path out, ExportTarget target) {
    try {
      Export.Result result =
          Export.run(
              project.files.root, out, new Export.Options(target, null), new StatusListener());
      project.log.info("Exported " + result.application() + " and " + result.zip() + ".");
      if (target == ExportTarget.Web.INSTANCE) {
        project.log.info(Export.WEB_ADVICE);
      }
    } catch (ExportException e) {
      String.valueOf(e.getMessage())
          .lines()
          .forEach(line -> project.log.add(Log.Level.ERROR, line));
    } catch (IOException e) {
      project.log.add(Log.Level.ERROR, "Nothing was exported: " + e.getMessage());
    } catch (RuntimeException | Error e) {
      project.log.fault(e);
    } finally {
      step = null;
    }
  }

  private final class StatusListener implements Export.Listener {
    private int stepsDone;
    private int steps;

    @Override
    public void reached(String name, int done, int total) {
      step = name;
      stepsDone = done;
      steps = total;
      progress = (double) done / total;
    }

    @Override
    public void downloaded(long bytes, long total) {
      step = "Downloading a JDK (" + (total >> 20) + " MB), once";
      progress = (double) bytes / total;
    }

    @Override
    public void compiled(double share) {
      progress = (stepsDone + share) / steps;
    }

    @Override
    public void warn(Problem warning) {
      project.log.warn(warning);
    }
  }
}
