package dev.trunnion.cli;

import dev.trunnion.export.Export;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "export", description = "Build a game that runs without Java or Trunnion.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ExportCommand implements Callable<Integer> {
  @ParentCommand private Trunnion cli;

  @Parameters(paramLabel = "PROJECT", description = "The project's folder.")
  private Path project;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The game's folder. DIR.zip is written beside it.")
  private Path out;

  @Override
  public Integer call() throws IOException {
    Export.Result result =
        Export.run(
            project,
            out,
            cli.terminal::warn,
            (step, done, total) -> cli.terminal.err.printf("[%d/%d] %s%n", done + 1, total, step));
    cli.terminal.out.println(result.launcher());
    cli.terminal.out.println(result.zip());
    return 0;
  }
}
