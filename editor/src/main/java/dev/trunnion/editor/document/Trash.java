package dev.trunnion.editor.document;

import dev.trunnion.asset.internal.AssetPaths;
import dev.trunnion.editor.history.Change;
import dev.trunnion.editor.history.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/**
 * Where deleted files wait, under {@code build}. A new file starts there too, so that making one is
 * the undoing of its deletion.
 */
final class Trash {
  /** Writes a file or a folder. */
  interface Maker {
    void makeAt(Path place) throws IOException;
  }

  private Trash() {}

  /** Returns a free place for a file or a folder of some name. */
  static Path placeFor(ProjectFiles files, String name) throws IOException {
    return Files.createTempDirectory(Files.createDirectories(files.scratch("trash")), "")
        .resolve(name);
  }

  static Change creation(Workbench bench, String path, Maker maker) {
    return passage(bench, ProjectFiles.requireFit(path), maker, false);
  }

  static Change deletion(Workbench bench, String path) {
    return passage(bench, path, place -> {}, true);
  }

  private static Change passage(
      Workbench bench, String path, Maker maker, boolean startsInProject) {
    Path inProject = bench.files.root.resolve(path);
    Path inTrash;
    try {
      inTrash = placeFor(bench.files, AssetPaths.nameOf(path));
      maker.makeAt(inTrash);
    } catch (IOException e) {
      throw ProjectFiles.refusal(path, "written", e);
    }
    return Change.between(
        startsInProject ? inProject : inTrash,
        startsInProject ? inTrash : inProject,
        false,
        (from, to) -> {
          if (Files.exists(to, LinkOption.NOFOLLOW_LINKS)) {
            throw new Refusal(path + " already exists; choose another name.");
          }
          try {
            Files.createDirectories(to.getParent());
            Files.move(from, to);
          } catch (IOException e) {
            throw ProjectFiles.refusal(path, "moved", e);
          }
          bench.wrote(path);
        });
  }
}
