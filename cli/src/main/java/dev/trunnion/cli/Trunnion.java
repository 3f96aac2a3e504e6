package dev.trunnion.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trunnion.asset.Problem;
import dev.trunnion.check.Workspace;
import dev.trunnion.compile.CompileException;
import dev.trunnion.compile.ScriptCompiler;
import dev.trunnion.player.internal.Project;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/**
 * The entry point. It exits with 0 when all is well, 1 for a fault in the input, 2 for wrong usage.
 */
@Command(
    name = "trunnion",
    description = "A game engine for Java.",
    subcommands = {
      NewCommand.class,
      EditCommand.class,
      PlayCommand.class,
      InspectCommand.class,
      CheckCommand.class,
      FormatCommand.class,
      MoveCommand.class,
      MergeCommand.class
    },
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    version = "Trunnion 0.1.0-SNAPSHOT")
public final class Trunnion {
  static final int FAULT = 1;
  static final String TARGET = "A project's folder, a scene, or a .gltf or .glb model.";

  @Option(names = "--verbose", scope = ScopeType.INHERIT, description = "Print stack traces.")
  private boolean verbose;

  final PrintWriter out;
  final PrintWriter err;
  private final FaultPrinter faults;

  private Trunnion(PrintWriter out, PrintWriter err) {
    this.out = out;
    this.err = err;
    faults = new FaultPrinter(err);
  }

  /** Runs a command and exits with its status. */
  public static void main(String[] arguments) {
    // Libraries that log say what is wrong; the logger's own header would only bury that.
    System.setProperty("java.util.logging.SimpleFormatter.format", "%4$s: %5$s%n");
    System.exit(
        run(
            new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out, UTF_8))),
            new PrintWriter(System.err, true, UTF_8),
            arguments));
  }

  static int run(PrintWriter out, PrintWriter err, String... arguments) {
    Trunnion trunnion = new Trunnion(out, err);
    int status =
        new CommandLine(trunnion)
            .setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setExecutionExceptionHandler((fault, command, parsed) -> trunnion.report(fault))
            .execute(arguments);
    trunnion.faults.printRepeats();
    out.flush();
    err.flush();
    return status;
  }

  /** Finds a target's project, with its warnings going to standard error. */
  Project locate(Path target) {
    return Project.locateAndWarn(target, this::warn);
  }

  void warn(Problem problem) {
    err.println("warning: " + problem);
  }

  /** Compiles a project's scripts. */
  ClassLoader classesOf(Project project) throws IOException {
    return project.hasScripts()
        ? new ScriptCompiler(project.root()).load(err::println)
        : Trunnion.class.getClassLoader();
  }

  /** Opens a project's files. Scripts that do not compile are reported, and done without. */
  Workspace workspaceOf(Path root) throws IOException {
    try {
      return new Workspace(
          root,
          Project.findRoot(root) != null
              ? new ScriptCompiler(root).load(err::println)
              : Trunnion.class.getClassLoader());
    } catch (CompileException e) {
      err.println(e.getMessage());
      return new Workspace(root, null);
    }
  }

  /** Has faults printed again that were printed before, since they are now those of new code. */
  void forgetFaults() {
    faults.printRepeats();
  }

  /** Prints a fault, and returns the exit status for it. */
  int report(Exception fault) {
    faults.print(fault, verbose);
    return FAULT;
  }
}
