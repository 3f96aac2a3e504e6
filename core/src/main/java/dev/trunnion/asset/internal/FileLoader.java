package dev.trunnion.asset.internal;

import dev.trunnion.asset.AssetLoader;
import java.util.List;

/** The base class of loaders that accept files by their extension. */
public abstract class FileLoader implements AssetLoader {
  private final Class<?> type;
  private final List<String> endings;

  protected FileLoader(Class<?> type, String... endings) {
    this.type = type;
    this.endings = List.of(endings);
  }

  @Override
  public boolean accepts(String path) {
    return endings.stream().anyMatch(path::endsWith);
  }

  @Override
  public boolean isThreadSafe() {
    return true;
  }

  /**
   * Returns whether a plain {@code .json} file, whose name tells nothing, is one of its own. It
   * should go by words and not parse, so that a damaged file still gets this loader's error.
   */
  public boolean recognisesJson(byte[] contents) {
    return false;
  }

  /** Returns whether its files can name others. If not, tools need not read them to find out. */
  public boolean hasReferences() {
    return false;
  }

  /**
   * Returns whether a file's faults count only once something uses it. Projects hold files of the
   * later formats that were never meant to be loaded, and those must still check and export.
   */
  public boolean isOptional(String path) {
    return isImported(path);
  }

  /** Returns whether a file's name says that the importer must convert it. */
  public boolean isImported(String path) {
    return false;
  }

  /** Returns whether its files can be loaded as a class, if need be through {@link #convert}. */
  public boolean gives(Class<?> wanted) {
    return wanted.isAssignableFrom(type);
  }

  /** Returns an asset that this has loaded as another class, or else the asset itself. */
  public Object convert(Object asset, Class<?> wanted) {
    return asset;
  }

  @Override
  public final List<String> endings() {
    return endings;
  }

  @Override
  public final Class<?> type() {
    return type;
  }
}
