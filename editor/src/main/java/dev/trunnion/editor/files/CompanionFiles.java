package dev.trunnion.editor.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.trunnion.asset.Assets;
import dev.trunnion.asset.internal.AssetPaths;
import dev.trunnion.asset.internal.ImportingSource;
import dev.trunnion.editor.project.AssetKind;
import dev.trunnion.maps.internal.MapLoader;
import dev.trunnion.workspace.FileKind;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Finds the files that a model outside the project needs. Only buffers, material libraries,
 * tilesets and pictures are taken, so that a model cannot bring any other file of the machine into
 * a project.
 */
final class CompanionFiles {
  private CompanionFiles() {}

  static List<Path> of(Path model, Assets assets) throws IOException {
    Path top = requireNonNull(model.getRoot());
    String path = AssetPaths.of(top, model);
    if (assets.loaders().of(path) instanceof MapLoader) {
      return ImportingSource.filesOfMap(model).stream()
          .filter(
              file ->
                  AssetKind.of(nameOf(file), assets) == AssetKind.TEXTURE
                      || nameOf(file).matches("(?s).*\\.(tsx|tsj|tx|tj|ldtkl)"))
          .toList();
    } else if (FileKind.isImported(path, assets)) {
      return mentionedBy(model, assets);
    }
    return requireNonNull(assets.loaders().of(path))
        .references(path, Files.readAllBytes(model))
        .stream()
        .filter(file -> AssetKind.of(file, assets) == AssetKind.TEXTURE || hasEnding(file, ".bin"))
        .map(file -> top.resolve(file).normalize())
        .filter(Files::isRegularFile)
        .toList();
  }

  /** FBX, OBJ and COLLADA have their files' names as plain text, though seldom the right paths. */
  private static List<Path> mentionedBy(Path model, Assets assets) throws IOException {
    List<Path> nearby = filesNear(model);
    String text = textOf(model);
    List<Path> found = new ArrayList<>();
    for (Path file : nearby) {
      if (hasEnding(file.toString(), ".mtl") && mentions(text, file)) {
        found.add(file);
        text += textOf(file);
      }
    }
    for (Path file : nearby) {
      if (AssetKind.of(nameOf(file), assets) == AssetKind.TEXTURE
          && mentions(text, file)
          && found.stream().noneMatch(nearer -> nameOf(nearer).equals(nameOf(file)))) {
        found.add(file);
      }
    }
    return found;
  }

  /** Lists a model's folder, the folders in it, and those for textures beside it. */
  private static List<Path> filesNear(Path model) {
    File folder = requireNonNull(model.getParent()).toFile();
    Stream<File> beside =
        Stream.ofNullable(folder.getParentFile())
            .flatMap(CompanionFiles::contentsOf)
            .filter(other -> other.getName().matches("(?i)tex.*|images|maps|materials"));
    return Stream.of(Stream.of(folder), contentsOf(folder), beside)
        .flatMap(folders -> folders.flatMap(CompanionFiles::contentsOf))
        .filter(File::isFile)
        .map(File::toPath)
        .toList();
  }

  /** A name that is only the end of another is not meant. */
  private static boolean mentions(String text, Path file) {
    String name = nameOf(file);
    for (int at = text.indexOf(name); at > 0; at = text.indexOf(name, at + 1)) {
      if (!Character.isLetterOrDigit(text.charAt(at - 1)) && text.charAt(at - 1) != '_') {
        return true;
      }
    }
    return false;
  }

  private static Stream<File> contentsOf(File folder) {
    return Stream.of(requireNonNullElse(folder.listFiles(), new File[0])).sorted();
  }

  private static String textOf(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8).toLowerCase(Locale.ROOT);
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
  }

  private static boolean hasEnding(String file, String ending) {
    return file.toLowerCase(Locale.ROOT).endsWith(ending);
  }
}
