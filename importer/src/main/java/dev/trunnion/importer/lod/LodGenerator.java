package dev.trunnion.importer.lod;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.trunnion.asset.internal.ImportedFile;
import dev.trunnion.importer.gltf.GltfDocument;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Adds levels of detail to a model's meshes. A mesh's primitives get the same levels, from fine to
 * coarse, each with the mesh's error in the units of its positions:
 *
 * <pre>"extensions": {"TRUNNION_lods": {"levels": [{"indices": 7, "error": 0.004}]}}</pre>
 */
public final class LodGenerator {
  /** With fewer, another draw call costs more than a level saves. */
  private static final int MIN_TRIANGLES = 64;

  /** The errors that are tried, as shares of the mesh's size. */
  private static final double FINEST_ERROR = 1.0 / 2048;

  private static final double COARSEST_ERROR = 1.0 / 8;
  private static final double ERROR_STEP = 1.4;

  /** A level must have at most this share of the triangles of the one before. */
  private static final double WORTHWHILE = 0.7;

  private static final int UNSIGNED_SHORT = 5123;
  private static final int UNSIGNED_INT = 5125;

  private LodGenerator() {}

  /** Takes and returns a plain GLB. */
  public static byte[] addTo(byte[] glb) throws IOException {
    GltfDocument model = new GltfDocument(glb, name -> Optional.empty());
    model.all("meshes").forEach(mesh -> addTo(mesh, model));
    model.json.withArray("extensionsUsed").add(ImportedFile.LODS_EXTENSION);
    return model.toGlb();
  }

  private static void addTo(ObjectNode mesh, GltfDocument model) {
    Map<List<JsonNode>, VertexTable> tables = new HashMap<>();
    List<Simplifier> parts =
        GltfDocument.objectsOf(mesh.path("primitives")).stream()
            .flatMap(primitive -> Simplifier.of(primitive, model, tables).stream())
            .toList();
    double size = parts.stream().mapToDouble(part -> part.size).max().orElse(0);
    int kept = trianglesOf(parts);
    for (double share = FINEST_ERROR;
        share <= COARSEST_ERROR && kept >= MIN_TRIANGLES;
        share *= ERROR_STEP) {
      double limit = share * size;
      // Never next to nothing, so that the full mesh is what is seen from close by.
      double error = limit / ERROR_STEP;
      for (Simplifier part : parts) {
        part.simplify(limit);
        error = Math.max(error, part.error());
      }
      if (trianglesOf(parts) <= WORTHWHILE * kept) {
        kept = trianglesOf(parts);
        for (Simplifier part : parts) {
          part.primitive
              .withArray("/extensions/" + ImportedFile.LODS_EXTENSION + "/levels")
              .addObject()
              .put("indices", addIndices(part.indices(), model))
              .put("error", error);
        }
      }
    }
  }

  private static int trianglesOf(List<Simplifier> parts) {
    return parts.stream().mapToInt(part -> part.indices().length / 3).sum();
  }

  private static int addIndices(int[] indices, GltfDocument model) {
    boolean areShort = IntStream.of(indices).allMatch(index -> index < Character.MAX_VALUE);
    ByteBuffer bytes =
        ByteBuffer.allocate(indices.length * (areShort ? 2 : 4)).order(LITTLE_ENDIAN);
    for (int index : indices) {
      if (areShort) {
        bytes.putChar((char) index);
      } else {
        bytes.putInt(index);
      }
    }
    return model.add(
        "accessors",
        model
            .newObject()
            .put("bufferView", model.addView(bytes.array()))
            .put("componentType", areShort ? UNSIGNED_SHORT : UNSIGNED_INT)
            .put("count", indices.length)
            .put("type", "SCALAR"));
  }
}
