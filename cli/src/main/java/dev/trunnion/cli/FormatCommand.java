package dev.trunnion.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.format.SceneFile;
import dev.trunnion.format.internal.SceneLoader;
import dev.trunnion.player.internal.Project;
import dev.trunnion.prefab.Prefab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "fmt",
    description = "Load scenes and prefabs, and save them in the canonical form.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class FormatCommand implements Callable<Integer> {
  @ParentCommand private Trunnion cli;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "*.scene.json or *.prefab.json files.")
  private List<Path> files;

  @Option(
      names = "--drop-comments",
      description = "Also format files with comments, which are then lost.")
  private boolean dropComments;

  private final Map<Path, ClassLoader> classesByProject = new HashMap<>();

  /** A faulty file is left as it is, and does not stop the others. */
  @Override
  public Integer call() {
    int status = 0;
    for (Path file : files) {
      try {
        format(file);
      } catch (LoadException | IOException e) {
        status = cli.report(e);
      }
    }
    return status;
  }

  private static void refuse(Problem comment) {
    String message = comment.message() + "; remove it, or pass --drop-comments";
    throw new LoadException(
        new Problem(comment.file(), comment.line(), comment.column(), comment.object(), message));
  }

  private void format(Path file) throws IOException {
    if (Files.isDirectory(file)
        || !new SceneLoader().accepts(file.toString().toLowerCase(Locale.ROOT))) {
      throw new LoadException(
          new Problem(file.toString(), "fmt takes files named *.scene.json or *.prefab.json"));
    }
    Project project = cli.locate(file);
    if (!dropComments) {
      SceneFile.parse(project.start().path(), Files.readAllBytes(file), FormatCommand::refuse);
    }
    ClassLoader classes = classesByProject.get(project.root());
    if (classes == null) {
      classes = cli.classesOf(project);
      classesByProject.put(project.root(), classes);
    }
    Prefab saved = Prefab.capture(project.open(classes), project.assets());
    if (!Arrays.equals(SceneFile.toText(saved).getBytes(UTF_8), Files.readAllBytes(file))) {
      SceneFile.write(saved, file);
      cli.out.println(file);
    }
  }
}
