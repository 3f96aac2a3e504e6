package dev.trunnion.cli;

import dev.trunnion.format.internal.JsonWriter;
import dev.trunnion.player.internal.Project;
import dev.trunnion.player.internal.WorldReport;
import dev.trunnion.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "inspect",
    description = "Print the objects of a scene or a model, without playing it.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class InspectCommand implements Callable<Integer> {
  @ParentCommand private Trunnion cli;

  @Parameters(paramLabel = "TARGET", description = Trunnion.TARGET)
  private Path target;

  @Option(names = "--json", description = "Print JSON, with matrices and fields.")
  private boolean json;

  @Override
  public Integer call() throws IOException {
    Project project = cli.locate(target);
    World world = project.open(cli.classesOf(project));
    if (json) {
      cli.out.print(JsonWriter.toText(WorldReport.toJson(world, project.assets())));
    } else {
      WorldReport.printTree(world, project.assets(), cli.out);
    }
    return 0;
  }
}
