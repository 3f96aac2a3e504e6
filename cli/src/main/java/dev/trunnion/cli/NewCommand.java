package dev.trunnion.cli;

import dev.trunnion.template.Template;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "new", description = "Create a playable project.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class NewCommand implements Callable<Integer> {
  @ParentCommand private Trunnion cli;

  @Parameters(paramLabel = "DIR", description = "The project's folder.")
  private Path folder;

  @Option(
      names = "--template",
      paramLabel = "3d|2d",
      converter = Converters.TemplateConverter.class,
      description = "The kind of game (default: 3d).")
  private Template template = Template.THREE_D;

  @Override
  public Integer call() throws IOException {
    template.createIn(folder);
    cli.out.println(
        "Created " + folder + ". Its README.md says how to play it, test it and keep it in git.");
    return 0;
  }
}
