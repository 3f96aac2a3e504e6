package dev.trunnion.asset;

/**
 * Loads one kind of file. Those listed as services of this interface are found by themselves;
 * others are given to {@link Assets#addLoader}.
 */
public interface AssetLoader {
  /** Returns whether this loads the file at a path, which is given in lower case. */
  boolean accepts(String path);

  /**
   * Returns the asset in a file, or an {@link AssetBundle} if it holds several.
   *
   * @throws LoadException if the file is faulty
   */
  Object load(String path, Assets assets);
}
