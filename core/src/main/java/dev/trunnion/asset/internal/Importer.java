package dev.trunnion.asset.internal;

import dev.trunnion.asset.LoadException;
import java.nio.file.Path;
import java.util.List;

/**
 * Converts a project's files to the formats that the engine reads. It is a service that exported
 * games do without, since they hold its results. Any thread may call it.
 */
public interface Importer {
  /** What an importer logs, with a path, as it starts on a file. */
  String PROGRESS = "Importing ";

  /**
   * Returns the result for a file, from a cache unless something that it was made of has changed.
   *
   * @param withLods whether a model is to get levels of detail
   * @throws LoadException if the file cannot be imported
   */
  ImportedFile importFile(Path root, String path, boolean withLods);

  /**
   * Returns the tilesets, templates, levels and pictures of a map that is outside any project. Any
   * other file has none.
   */
  List<Path> filesOfMap(Path file);
}
