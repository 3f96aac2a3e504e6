package dev.trunnion.format;

import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.format.internal.JsonReader;
import dev.trunnion.format.internal.JsonWriter;
import dev.trunnion.format.internal.Versions;
import dev.trunnion.prefab.Prefab;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Reads and writes {@code *.scene.json} and {@code *.prefab.json} files. */
public final class SceneFile {
  private SceneFile() {}

  /**
   * Parses a file's contents. Its objects are checked when the prefab is put into a world.
   *
   * @param path the asset's path, for messages
   * @throws LoadException if it is not JSON, has comments, or is of a newer version
   */
  public static Prefab parse(String path, byte[] contents) {
    return Prefab.of(path, Versions.strip(path, JsonReader.read(path, contents)));
  }

  /** Parses a file that may have comments. Saving drops them, so the first one is reported. */
  public static Prefab parse(String path, byte[] contents, Consumer<Problem> onComment) {
    return Prefab.of(path, Versions.strip(path, JsonReader.read(path, contents, onComment)));
  }

  /** Returns the text that {@link #write} would save. */
  public static String toText(Prefab prefab) {
    return JsonWriter.toText(Versions.stamp(prefab.document()));
  }

  /**
   * Saves as UTF-8, atomically: whatever happens, the file is either the old one or the new one.
   */
  public static void write(Prefab prefab, Path file) throws IOException {
    JsonWriter.write(Versions.stamp(prefab.document()), file);
  }
}
