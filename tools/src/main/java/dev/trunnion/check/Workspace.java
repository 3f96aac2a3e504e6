package dev.trunnion.check;

import dev.trunnion.asset.AssetSource;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.asset.internal.AssetPaths;
import dev.trunnion.format.internal.DataFile;
import dev.trunnion.model.Material;
import dev.trunnion.player.internal.Project;
import dev.trunnion.player.internal.ProjectSettings;
import dev.trunnion.schema.TypeRegistry;
import dev.trunnion.world.World;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A project's files and classes, opened without trusting any of them to be right. */
public final class Workspace {
  /** Folders at the root that hold code or what is generated, and no assets. */
  private static final Set<String> NOT_ASSETS = Set.of("build", "target", "src", "libs");

  final Path root;
  final TypeRegistry types;

  private final boolean hasClasses;

  /**
   * Opens a project. With no classes, as when they do not compile, the game's types are unknown.
   */
  public Workspace(Path root, @Nullable ClassLoader classes) {
    this.root = root;
    hasClasses = classes != null;
    types =
        new World(new TypeRegistry(classes != null ? classes : Workspace.class.getClassLoader()))
            .types();
    // A file of a built-in kind is then known even if nothing refers to it.
    types.fieldTypeOf(Material.class);
    if (hasClasses) {
      registerPlugins();
    }
  }

  /** Returns whether the game's classes are there. */
  public boolean hasClasses() {
    return hasClasses;
  }

  /** Returns an empty cache of the project's assets. */
  Assets assets(Consumer<Problem> onWarning) {
    return new Assets(AssetSource.folder(root), types).onWarning(onWarning);
  }

  String pathOf(Path file) {
    return AssetPaths.of(root, file.toAbsolutePath().normalize());
  }

  /** Lists the files that may be assets, in order. A project inside this one is not part of it. */
  List<String> files() throws IOException {
    return filesIn(
        root,
        folder ->
            NOT_ASSETS.contains(pathOf(folder))
                || Files.exists(folder.resolve(Project.SETTINGS_FILE)));
  }

  /** Returns whether a path lies where {@link #files} never looks. */
  static boolean isOverlooked(String path) {
    return NOT_ASSETS.contains(path.split("/", 2)[0]) || ("/" + path).contains("/.");
  }

  List<String> sources() throws IOException {
    Path folder = root.resolve("src");
    return Files.isDirectory(folder)
        ? filesIn(folder, inner -> false).stream().filter(file -> file.endsWith(".java")).toList()
        : List.of();
  }

  private List<String> filesIn(Path top, Predicate<Path> skipped) throws IOException {
    List<String> found = new ArrayList<>();
    Files.walkFileTree(
        top,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return !folder.equals(top) && (isHidden(folder) || skipped.test(folder))
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && !isHidden(file)) {
              found.add(pathOf(file));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            return e instanceof FileSystemLoopException || isHidden(file)
                ? FileVisitResult.CONTINUE
                : super.visitFileFailed(file, e);
          }
        });
    Collections.sort(found);
    return found;
  }

  private static boolean isHidden(Path file) {
    return file.getFileName().toString().startsWith(".");
  }

  private void registerPlugins() {
    try {
      DataFile.load(Project.SETTINGS_FILE, ProjectSettings.class, assets(problem -> {}))
          .plugins()
          .forEach(plugin -> plugin.create(types).registerTypes(types));
    } catch (LoadException missingOrFaulty) {
      // A check reads the settings again, and reports that.
    }
  }
}
