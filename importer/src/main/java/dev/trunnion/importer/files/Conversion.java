package dev.trunnion.importer.files;

import dev.trunnion.asset.AssetSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One run of a converter: its only way to read files, and what it has to say beside its result. */
public final class Conversion {
  /** The file that is converted, from the project's root. */
  public final String path;

  public final byte[] source;

  /** Whether a model is to get levels of detail. */
  public final boolean withLods;

  /** The other files that were asked for, by the names that the source has for them. */
  public final Map<String, Optional<byte[]>> inputs = new LinkedHashMap<>();

  public final Set<String> warnings = new LinkedHashSet<>();

  /** The metres to one unit of a model. */
  public double scale = 1;

  private final AssetSource project;
  private final NearbyFiles nearby;

  public Conversion(Path root, String path, boolean withLods) throws IOException {
    this.withLods = withLods;
    this.path = path;
    project = AssetSource.folder(root);
    nearby = new NearbyFiles(root, path);
    source = project.read(path);
  }

  /** Returns the path that the source had before mv first moved it. */
  public String originalPath() {
    return nearby.originalPath();
  }

  /** Reads a file that the source names, if the project has it. */
  public Optional<byte[]> read(String name) {
    return inputs.computeIfAbsent(name, same -> nearby.find(name).map(this::readFound));
  }

  private byte[] readFound(String found) {
    try {
      return project.read(found);
    } catch (IOException e) {
      throw new ImportException("it needs " + found + ", which cannot be read: " + e.getMessage());
    }
  }
}
