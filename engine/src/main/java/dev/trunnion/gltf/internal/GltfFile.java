package dev.trunnion.gltf.internal;

import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.GlTFProperty;
import de.javagl.jgltf.impl.v2.Image;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.asset.internal.ImportedFile;
import dev.trunnion.asset.internal.ModelUris;
import dev.trunnion.model.internal.ImportSettings;
import dev.trunnion.model.internal.TextureLoader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A parsed model: its JSON, and the data of its images and accessors. */
record GltfFile(
    String path,
    GlTF json,
    List<ByteBuffer> images,
    Accessors accessors,
    double scale,
    ImportSettings settings,
    Assets assets) {
  private static final String BASE64 = ";base64,";
  private static final String NO_LODS =
      "its lods setting has no effect without a project's folder and trunnion-importer on the class path";

  /** Reads a model of any format, through the importer if need be. */
  static GltfFile read(String path, Assets assets) throws IOException {
    byte[] source = assets.read(path);
    ImportSettings settings = ImportSettings.of(path, assets);
    boolean withLods = settings.generatesLods();
    if (new GltfLoader().accepts(path.toLowerCase(Locale.ROOT)) && !ImportedFile.isResult(source)) {
      GltfContainer own = GltfContainer.parse(path, source);
      boolean getsLods = withLods && assets.exists(ImportedFile.nameOf(path, true));
      if (!getsLods && !GltfExtensions.needImport(path, own.json(), assets)) {
        if (withLods) {
          assets.warn(new Problem(path, NO_LODS));
        }
        return resolve(path, own, 1, settings, assets);
      }
    }
    ImportedFile glb = ImportedFile.load(path, source, withLods, assets);
    return resolve(path, GltfContainer.parse(path, glb.contents()), glb.scale(), settings, assets);
  }

  /** Reads the files that a model names, and checks its data against its JSON. */
  private static GltfFile resolve(
      String path, GltfContainer own, double unit, ImportSettings settings, Assets assets) {
    GlTF json = own.json();
    checkVersion(path, json);
    GltfExtensions.check(path, json, assets);
    MaterialSplitter.split(json, settings);
    long fileBytes = own.length();
    List<ByteBuffer> buffers = new ArrayList<>();
    for (Buffer buffer : orEmpty(json.getBuffers())) {
      byte[] named =
          buffer.getUri() == null ? new byte[0] : readUri(path, buffer.getUri(), false, assets);
      fileBytes += named.length;
      buffers.add(
          buffers.isEmpty() && own.binary() != null ? own.binary() : ByteBuffer.wrap(named));
    }
    Map<Integer, Integer> sparse = SparseAccessors.split(json);
    GltfSizeValidator.check(json, buffers, fileBytes);
    Accessors accessors = new Accessors(json, buffers, sparse);
    List<ByteBuffer> images = new ArrayList<>();
    for (Image image : orEmpty(json.getImages())) {
      images.add(
          image.getBufferView() != null
              ? accessors.view(image.getBufferView())
              : ByteBuffer.wrap(readUri(path, image.getUri(), true, assets)));
    }
    return new GltfFile(path, json, images, accessors, unit * settings.scale(), settings, assets);
  }

  float[] floats(int accessor, int width) {
    return accessors.floats(accessor, width);
  }

  List<MeshPrimitive> primitivesOf(int mesh) {
    return orEmpty(json.getMeshes().get(mesh).getPrimitives());
  }

  /** Converts lengths from the model's units to metres, in place. */
  float[] toMetres(float[] lengths) {
    for (int i = 0; i < lengths.length; i++) {
      lengths[i] = (float) (lengths[i] * scale);
    }
    return lengths;
  }

  /** Returns the name of a node's object. */
  String nameOf(int node) {
    String name = json.getNodes().get(node).getName();
    return name == null || name.isEmpty() ? "Node " + node : name;
  }

  void warn(String message) {
    assets.warn(new Problem(path, message));
  }

  static double number(@Nullable Map<?, ?> fields, String key, double fallback) {
    return fields != null && fields.get(key) instanceof Number number
        ? number.doubleValue()
        : fallback;
  }

  static double item(@Nullable Map<?, ?> fields, String key, int index, double fallback) {
    return fields != null
            && fields.get(key) instanceof List<?> list
            && index < list.size()
            && list.get(index) instanceof Number number
        ? number.doubleValue()
        : fallback;
  }

  /** jgltf gives null for a list that the file leaves out. */
  static <T> List<T> orEmpty(@Nullable List<T> list) {
    return list == null ? List.of() : list;
  }

  static @Nullable Map<?, ?> extension(GlTFProperty owner, String name) {
    return owner.getExtensions() != null
            && owner.getExtensions().get(name) instanceof Map<?, ?> fields
        ? fields
        : null;
  }

  /** A later minor version can be read, unless its minVersion says otherwise. */
  private static void checkVersion(String path, GlTF json) {
    String needed = json.getAsset().getMinVersion();
    if (needed != null && !needed.matches("[01]\\.[0-9]+|2\\.0+")) {
      throw new LoadException(
          new Problem(
              path,
              "the model's minVersion is "
                  + needed
                  + ", but only glTF 2.0 is supported; export it as that"));
    }
  }

  private static byte[] readUri(String model, String uri, boolean isImage, Assets assets) {
    if (uri.regionMatches(true, 0, "data:", 0, 5) && uri.contains(BASE64)) {
      return Base64.getMimeDecoder().decode(uri.substring(uri.indexOf(BASE64) + BASE64.length()));
    }
    String path = ModelUris.resolve(model, uri);
    if (path == null) {
      throw new LoadException(
          new Problem(
              model, "the model refers to " + uri + "; only relative paths and data: are read"));
    }
    try {
      byte[] file = assets.read(path);
      return isImage ? TextureLoader.toPngOrJpeg(path, file, assets) : file;
    } catch (LoadException e) {
      throw new LoadException(new Problem(model, "the model needs " + e.problem()), e);
    }
  }
}
