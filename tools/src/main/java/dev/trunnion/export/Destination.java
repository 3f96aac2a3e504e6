package dev.trunnion.export;

import dev.trunnion.asset.internal.AssetPaths;
import dev.trunnion.format.internal.AtomicFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/**
 * An export's folder and zip. Each holds a list of what was written, and nothing else is ever
 * replaced or deleted.
 */
final class Destination {
  private static final String LIST = ".exported";

  final Path folder;
  final Path zip;
  private final Set<String> written = new TreeSet<>();

  /** Refuses a place that is plainly unfit, before any work is done. */
  Destination(Path out, Path project) throws IOException {
    folder = out.toAbsolutePath().normalize();
    zip = folder.resolveSibling(folder.getFileName() + ".zip");
    if (Files.exists(folder)
        && (!Files.isDirectory(folder) || project.toRealPath().startsWith(folder.toRealPath()))) {
      throw new ExportException(
          out + " is a file, or holds the project itself; name a folder of the game's own");
    } else if (folder.startsWith(project)
        && !folder.startsWith(project.resolve("build"))
        && !folder.startsWith(project.resolve("target"))) {
      throw new ExportException(
          out
              + " is among the project's own files; name a folder under its build folder, or outside it");
    } else if (Files.exists(zip, LinkOption.NOFOLLOW_LINKS) && !isOurs(zip)) {
      throw inTheWay(zip);
    }
    if (Files.isRegularFile(folder.resolve(LIST))) {
      Files.readAllLines(folder.resolve(LIST)).stream()
          .filter(name -> folder.resolve(name).normalize().startsWith(folder))
          .forEach(written::add);
    }
  }

  void take(Staging stage) throws IOException {
    Map<String, Path> files = new TreeMap<>();
    stage.filesIn("").forEach(file -> files.put(AssetPaths.of(stage.folder, file), file));
    for (String name : files.keySet()) {
      if (!written.contains(name)
          && Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
        throw inTheWay(folder.resolve(name));
      }
    }
    // Both lists first, so that an export which is cut short is still known for ours.
    writeList(Stream.concat(written.stream(), files.keySet().stream()).distinct().toList());
    for (String name : written) {
      deleteWithEmptyFolders(folder.resolve(name));
    }
    for (Map.Entry<String, Path> file : files.entrySet()) {
      Files.createDirectories(folder.resolve(file.getKey()).getParent());
      Files.copy(
          file.getValue(), folder.resolve(file.getKey()), StandardCopyOption.COPY_ATTRIBUTES);
    }
    writeList(files.keySet());
    files.put(LIST, folder.resolve(LIST));
    writeZip(files, stage.folder.resolve("game.zip"));
  }

  private void writeList(Collection<String> names) throws IOException {
    AtomicFile.write(
        folder.resolve(LIST),
        out -> out.write(String.join("\n", names).getBytes(StandardCharsets.UTF_8)));
  }

  private void deleteWithEmptyFolders(Path file) throws IOException {
    if (!Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
      // Windows deletes no file that is read-only, as the runtime's class archive is.
      file.toFile().setWritable(true);
      Files.deleteIfExists(file);
      for (Path above = file.getParent();
          above != null
              && !above.equals(folder)
              && Files.isDirectory(above, LinkOption.NOFOLLOW_LINKS)
              && above.toFile().delete(); ) {
        above = above.getParent();
      }
    }
  }

  /** Through the zip file system, since that alone keeps which files may be run. */
  private void writeZip(Map<String, Path> files, Path draft) throws IOException {
    try (FileSystem archive =
        FileSystems.newFileSystem(
            draft, Map.of("create", "true", "enablePosixFileAttributes", "true"))) {
      for (Map.Entry<String, Path> file : files.entrySet()) {
        Path entry = archive.getPath(String.valueOf(folder.getFileName()), file.getKey());
        Files.createDirectories(entry.getParent());
        Files.write(entry, Files.readAllBytes(file.getValue()));
        Files.setPosixFilePermissions(
            entry,
            PosixFilePermissions.fromString(
                Files.isExecutable(file.getValue()) ? "rwxr-xr-x" : "rw-r--r--"));
      }
    }
    AtomicFile.write(zip, out -> Files.copy(draft, out));
  }

  private boolean isOurs(Path file) {
    try (ZipFile archive = new ZipFile(file.toFile())) {
      return archive.getEntry(folder.getFileName() + "/" + LIST) != null;
    } catch (IOException notAZip) {
      return false;
    }
  }

  private static ExportException inTheWay(Path file) {
    return new ExportException(
        file + " is in the way, and no export wrote it; move it, or name another folder");
  }
}
