package dev.trunnion.asset.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What the {@link Importer} made of a file. A project's asset source serves it as a virtual file,
 * under the name that {@link #nameOf} gives. An export has it as a real one.
 *
 * @param contents a GLB, PNG or WAV file, or a map's JSON
 * @param scale the metres to one unit of a model
 * @param dependencies the other files of the project that went into it
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record ImportedFile(
    byte[] contents, double scale, List<String> dependencies, List<String> warnings) {
  public static final String ENDING = ".trunnion-import";

  /** The extension of a glTF primitive that holds its levels of detail. */
  public static final String LODS_EXTENSION = "TRUNNION_lods";

  private static final String LODS_ENDING = ".lods" + ENDING;

  private static final int MAX_TEXT = 1000;
  private static final byte[] MAGIC = "Trunnion import 1\n".getBytes(US_ASCII);

  /** Returns the path of the virtual file that holds a source's result. */
  public static String nameOf(String source, boolean withLods) {
    return source + (withLods ? LODS_ENDING : ENDING);
  }

  /** Undoes {@link #nameOf}. Any other path is returned as it is. */
  public static String sourceOf(String name) {
    String ending = hasLods(name) ? LODS_ENDING : ENDING;
    return name.endsWith(ending) ? name.substring(0, name.length() - ending.length()) : name;
  }

  static boolean hasLods(String name) {
    return name.endsWith(LODS_ENDING);
  }

  /** Returns whether a file holds a result, as an export's do in place of their sources. */
  public static boolean isResult(byte[] file) {
    return Arrays.equals(file, 0, Math.min(file.length, MAGIC.length), MAGIC, 0, MAGIC.length);
  }

  /**
   * Imports a file for a loader, which then depends on all that went into it.
   *
   * @param source the file's contents
   * @throws LoadException if that fails
   */
  public static ImportedFile load(String path, byte[] source, Assets assets) {
    return load(path, source, false, assets);
  }

  /** The same, for a model that may be wanted with levels of detail. */
  public static ImportedFile load(String path, byte[] source, boolean withLods, Assets assets) {
    String name = nameOf(path, withLods);
    if (!isResult(source) && !assets.exists(name)) {
      throw new LoadException(
          new Problem(
              path,
              "this must be imported, which needs a project's folder and trunnion-importer on the"
                  + " class path; in an exported game, add it to the project and export again"));
    }
    ImportedFile file = fromBytes(path, isResult(source) ? source : assets.read(name));
    // Asking the source for a file is what has the editor watch it.
    file.dependencies.forEach(assets::exists);
    file.warnings.forEach(warning -> assets.warn(new Problem(path, warning)));
    return file;
  }

  public byte[] toBytes() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(contents.length + 256);
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      out.write(MAGIC);
      out.writeDouble(scale);
      writeTexts(out, dependencies);
      writeTexts(out, warnings);
      out.write(contents);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  public static ImportedFile fromBytes(String path, byte[] file) {
    try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(file))) {
      in.skipNBytes(MAGIC.length);
      double scale = in.readDouble();
      List<String> dependencies = readTexts(in);
      List<String> warnings = readTexts(in);
      return new ImportedFile(in.readAllBytes(), scale, dependencies, warnings);
    } catch (IOException e) {
      throw new LoadException(new Problem(path, "this was cut short; export the game again"), e);
    }
  }

  /** Writes a list for {@link #readTexts}. Long texts, such as a decoder's errors, are cut. */
  public static void writeTexts(DataOutputStream out, List<String> texts) throws IOException {
    out.writeInt(texts.size());
    for (String text : texts) {
      out.writeUTF(text.substring(0, Math.min(text.length(), MAX_TEXT)));
    }
  }

  public static List<String> readTexts(DataInputStream in) throws IOException {
    List<String> texts = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      texts.add(in.readUTF());
    }
    return texts;
  }
}
