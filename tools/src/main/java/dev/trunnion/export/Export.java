package dev.trunnion.export;

import dev.trunnion.asset.Problem;
import dev.trunnion.check.ProjectCheck;
import dev.trunnion.check.Workspace;
import dev.trunnion.compile.CompileException;
import dev.trunnion.compile.ScriptCompiler;
import dev.trunnion.compile.ScriptLoader;
import dev.trunnion.player.internal.Project;
import dev.trunnion.runner.ExportedGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Builds a game aside, and only then puts it in its place; so one that fails leaves the last one
 * whole.
 */
public final class Export {
  private static final int STEPS = 5;

  /** Hears of each step as it begins. */
  @FunctionalInterface
  public interface Progress {
    void reached(String step, int done, int total);
  }

  /** What was made. */
  public record Result(Path launcher, Path zip) {}

  private Export() {}

  /**
   * Exports a project.
   *
   * @throws ExportException if it has faults, or the export would replace a file that no export
   *     wrote
   */
  public static Result run(Path project, Path out, Consumer<Problem> onWarning, Progress progress)
      throws IOException {
    Path root = Files.exists(project) ? Project.findRoot(project) : null;
    if (root == null) {
      throw new ExportException(
          project + " is in no project; name the folder of a " + Project.SETTINGS_FILE);
    }
    Destination destination = new Destination(out, root);

    progress.reached("Checking the project", 0, STEPS);
    ScriptLoader classes = compile(root);
    Workspace workspace = new Workspace(root, classes);
    ProjectCheck.Report report = ProjectCheck.run(workspace, root, (done, total) -> {});
    if (!report.faults().isEmpty()) {
      throw refusal(
          report.faults().stream().map(Problem::toString).collect(Collectors.joining("\n")));
    }
    report.notes().forEach(onWarning);

    try (Staging stage = new Staging()) {
      progress.reached("Packing the scenes and assets", 1, STEPS);
      new ShippedFiles(workspace, ScriptDefaults.areSteady(classes))
          .writeTo(stage.folder.resolve(ExportedGame.FILES));
      progress.reached("Packing the scripts and the engine", 2, STEPS);
      ShippedCode.writeScripts(root, classes, stage.folder.resolve(ExportedGame.SCRIPTS));
      ShippedCode.writeEngine(stage.folder.resolve("lib"));
      Path launcher = ShippedCode.writeLauncher(stage.folder);
      progress.reached("Linking a Java runtime", 3, STEPS);
      JavaRuntime.link(stage.filesIn(ExportedGame.SCRIPTS), stage.folder.resolve("runtime"));
      progress.reached("Writing the folder and the zip", 4, STEPS);
      destination.take(stage);
      return new Result(
          destination.folder.resolve(stage.folder.relativize(launcher)), destination.zip);
    }
  }

  private static ScriptLoader compile(Path root) throws IOException {
    try {
      return new ScriptCompiler(root).load(report -> {});
    } catch (CompileException e) {
      throw refusal(String.valueOf(e.getMessage()).strip());
    }
  }

  private static ExportException refusal(String faults) {
    return new ExportException(faults + "\nNothing was exported; mend these faults first.");
  }
}
