package dev.trunnion.importer.map;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.internal.AssetPaths;
import dev.trunnion.asset.internal.ImportedFile;
import dev.trunnion.format.internal.SceneLoader;
import java.nio.file.Path;
import java.util.List;

/** Imports maps. That is quick and uses no native code, so it needs no cache and no worker. */
public final class MapImporter {
  private MapImporter() {}

  public static boolean accepts(String path) {
    return AssetPaths.endingOf(path).matches("tmx|tmj|json|ldtk")
        && !new SceneLoader().accepts(path);
  }

  /** Returns a map's result, or throws a {@link LoadException}. */
  public static ImportedFile importFile(Path root, String path) {
    MapFiles files = new MapFiles(root, path, true);
    byte[] contents = convert(files).toBytes();
    return new ImportedFile(
        contents, 1, List.copyOf(files.dependencies), List.copyOf(files.warnings()));
  }

  /** Returns the files that a map outside any project names, as far as it can be read. */
  public static List<Path> filesNamedBy(Path map) {
    Path disk = requireNonNull(map.getRoot());
    MapFiles files = new MapFiles(disk, AssetPaths.of(disk, map), false);
    try {
      convert(files);
    } catch (LoadException reportedWhenItLoads) {
      // Those that were found up to there are still wanted.
    }
    return files.needed.stream().map(disk::resolve).toList();
  }

  private static MapDocument convert(MapFiles files) {
    return AssetPaths.endingOf(files.path).equals("ldtk")
        ? new LdtkConverter(files).convert()
        : new TiledConverter(files).convert();
  }
}
