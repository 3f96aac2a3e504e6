package dev.trunnion.cli;

import dev.trunnion.asset.Problem;
import dev.trunnion.check.ProjectCheck;
import dev.trunnion.compile.ScriptClassLoader;
import dev.trunnion.export.platform.ExportTarget;
import dev.trunnion.export.web.WebCheck;
import dev.trunnion.export.web.WebCode;
import dev.trunnion.player.internal.Project;
import dev.trunnion.refactor.BrokenReferenceRepair;
import dev.trunnion.refactor.ReferenceRewriter;
import dev.trunnion.runner.Terminal;
import dev.trunnion.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "check", description = "Report every fault in a project or in one of its files.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CheckCommand implements Callable<Integer> {
  @ParentCommand private Trunnion cli;

  @Parameters(paramLabel = "TARGET", description = "A project, or a folder or a file in one.")
  private Path target;

  @Option(
      names = "--fix",
      description = "First repair references to files that were moved by other means.")
  private boolean fix;

  @Option(
      names = "--target",
      paramLabel = "T",
      converter = ExportCommand.TargetConverter.class,
      description = "With web, also report what in the whole project cannot run in a browser.")
  private @Nullable ExportTarget system;

  @Override
  public Integer call() throws IOException, InterruptedException {
    cli.recover(target);
    Workspace workspace = cli.workspaceOf(Project.rootOf(target));
    if (fix) {
      ReferenceRewriter repairs = BrokenReferenceRepair.run(workspace, target);
      repairs.changes.forEach(change -> cli.terminal.out.println("fixed: " + change));
      repairs.leftAlone.forEach(cli.terminal::warn);
    }
    ProjectCheck.Report report;
    try (DelayedProgressBar bar = new DelayedProgressBar("Checking")) {
      report = ProjectCheck.run(workspace, target, bar::reached);
    }
    List<Problem> found = new ArrayList<>(report.faults());
    List<Problem> notes = new ArrayList<>(report.notes());
    if (system == ExportTarget.Web.INSTANCE
        && found.isEmpty()
        && workspace.classes instanceof ScriptClassLoader classes) {
      found.addAll(WebCheck.faultsIn(workspace));
      notes.addAll(WebCheck.warningsIn(workspace));
      try (DelayedProgressBar bar = new DelayedProgressBar("Checking the scripts for the web")) {
        found.addAll(
            new WebCode(workspace.root, classes)
                .check(share -> bar.reached((int) (100 * share), 100)));
      }
    }
    found.forEach(cli.terminal.out::println);
    notes.forEach(note -> cli.terminal.out.println("note: " + note));
    int faults = found.size();
    cli.terminal.out.println(
        (faults == 0 ? "No faults" : count(faults, "fault"))
            + " in "
            + count(report.files(), "file")
            + (workspace.hasClasses()
                ? "."
                : ", but the scripts do not compile, so what uses them is unchecked."));
    return faults == 0 && workspace.hasClasses() ? 0 : Terminal.FAULT;
  }

  private static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
