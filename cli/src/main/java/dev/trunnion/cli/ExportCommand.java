package dev.trunnion.cli;

import dev.trunnion.export.Export;
import dev.trunnion.export.platform.ExportTarget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.TypeConversionException;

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

  @Option(
      names = "--target",
      paramLabel = "T",
      converter = TargetConverter.class,
      completionCandidates = TargetNames.class,
      description = "The system to export for: ${COMPLETION-CANDIDATES} (default: this machine's).")
  private @Nullable ExportTarget target;

  @Option(
      names = "--jdk",
      paramLabel = "DIR",
      description = "A JDK for the target (default: this one, or one from Eclipse Temurin).")
  private @Nullable Path jdk;

  @Override
  public Integer call() throws IOException {
    Export.Options options =
        new Export.Options(target != null ? target : Export.defaultTarget(), jdk);
    Export.Result result;
    try (ExportPrinter printer = new ExportPrinter(cli.terminal, options.target())) {
      result = Export.run(project, out, options, printer);
    }
    if (!result.application().equals(result.script())) {
      cli.terminal.err.println("Players open " + result.application());
    } else if (target == ExportTarget.Web.INSTANCE) {
      cli.terminal.err.println(Export.WEB_ADVICE);
    }
    cli.terminal.out.println(result.script());
    cli.terminal.out.println(result.zip());
    return 0;
  }

  static final class TargetNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return ExportTarget.all().stream().map(String::valueOf).iterator();
    }
  }

  static final class TargetConverter implements ITypeConverter<ExportTarget> {
    @Override
    public ExportTarget convert(String text) {
      return ExportTarget.all().stream()
          .filter(target -> target.toString().equals(text))
          .findFirst()
          .orElseThrow(
              () ->
                  new TypeConversionException(
                      "'%s' is no target; expected one of %s".formatted(text, ExportTarget.all())));
    }
  }
}
