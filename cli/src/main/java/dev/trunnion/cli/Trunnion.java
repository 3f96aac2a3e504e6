package dev.trunnion.cli;

import dev.trunnion.asset.internal.AssetMoves;
import dev.trunnion.compile.CompileException;
import dev.trunnion.compile.ScriptCompiler;
import dev.trunnion.player.internal.Project;
import dev.trunnion.refactor.MoveJournal;
import dev.trunnion.runner.Arguments;
import dev.trunnion.runner.Terminal;
import dev.trunnion.workspace.Workspace;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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
      BakeCommand.class,
      FormatCommand.class,
      MoveCommand.class,
      MergeCommand.class,
      ExportCommand.class
    },
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    version = "Trunnion 0.1.0-SNAPSHOT")
public final class Trunnion {

  static final String TARGET = "A project's folder, a scene, a model or a map.";

  @Mixin final Terminal terminal;

  private Trunnion(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Runs a command and exits with its status. */
  public static void main(String[] arguments) {
    Terminal terminal = Terminal.ofSystem();
    System.exit(terminal.execute(new Trunnion(terminal), Arguments.of(Trunnion.class, arguments)));
  }

  static int run(PrintWriter out, PrintWriter err, String... arguments) {
    Terminal terminal = new Terminal(out, err);
    return terminal.execute(new Trunnion(terminal), arguments);
  }

  /** Finishes a move that was interrupted in a target's project, and returns it; or null. */
  AssetMoves.@Nullable Move recover(Path target) throws IOException {
    return MoveJournal.recover(target, terminal::warn);
  }

  /** Finds a target's project, with its warnings going to standard error. */
  Project locate(Path target) throws IOException {
    recover(target);
    return Project.locateAndWarn(target, terminal::warn);
  }

  /** Compiles a project's scripts. */
  ClassLoader classesOf(Project project) throws IOException {
    return project.hasScripts()
        ? new ScriptCompiler(project.root()).load(terminal.err::println)
        : Trunnion.class.getClassLoader();
  }

  /** Opens a project's files. Scripts that do not compile are reported, and done without. */
  Workspace workspaceOf(Path root) throws IOException {
    try {
      return new Workspace(
          root,
          Project.findRoot(root) != null
              ? new ScriptCompiler(root).load(terminal.err::println)
              : Trunnion.class.getClassLoader());
    } catch (CompileException e) {
      terminal.err.println(e.getMessage());
      return new Workspace(root, null);
    }
  }
}
