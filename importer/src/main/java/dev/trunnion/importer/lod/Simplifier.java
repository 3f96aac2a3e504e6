package dev.trunnion.importer.lod;

import static dev.trunnion.importer.lod.VertexTable.ROW_BYTES;
import static org.lwjgl.system.MemoryUtil.memByteBuffer;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_SimplifyErrorAbsolute;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_SimplifyPermissive;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_SimplifyPrune;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_SimplifySparse;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_generateShadowIndexBuffer;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_simplifyWithAttributes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.trunnion.importer.files.ImportException;
import dev.trunnion.importer.gltf.AccessorReader;
import dev.trunnion.importer.gltf.GltfDocument;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.lwjgl.BufferUtils;

/** Simplifies one primitive's triangles by edge collapse, to ever larger errors. */
final class Simplifier {
  private static final int TRIANGLES = 4;

  /** Every edge of a flat-shaded mesh is a seam, and only the permissive mode collapses those. */
  private static final int OPTIONS =
      meshopt_SimplifyErrorAbsolute
          | meshopt_SimplifyPermissive
          | meshopt_SimplifyPrune
          | meshopt_SimplifySparse;

  /** How much each column of a {@link VertexTable} after the position counts against the shape. */
  private static final float[] WEIGHTS = {0.25f, 0.25f, 0.25f, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};

  /**
   * Leaves or the bars of a fence are each smaller than an error at which all of them still show.
   */
  private static final double MIN_AREA = 0.6;

  /** Up to a square of this many errors, an island may sink into another by shrinking a little. */
  private static final double SMALL_ISLAND = 16;

  private static final double MIN_AREA_OF_SMALL_ISLAND = 0.9;

  final ObjectNode primitive;
  final float size;

  private final VertexTable vertices;
  private final IntBuffer full;
  private final Islands islands;
  private final double[] fullAreas;
  private int[] indices;
  private double error;

  private Simplifier(ObjectNode primitive, VertexTable vertices, int[] indices) {
    this.primitive = primitive;
    this.vertices = vertices;
    this.indices = indices;
    size = vertices.size;
    islands = new Islands(vertices, indices);
    fullAreas = islands.areasOf(indices);
    full = BufferUtils.createIntBuffer(indices.length).put(0, indices);
    // Welds equal vertices, which would otherwise count as seams.
    meshopt_generateShadowIndexBuffer(
        full, full, memByteBuffer(vertices.rows), vertices.count, ROW_BYTES, ROW_BYTES);
  }

  /**
   * Returns nothing for a primitive that is not a list of triangles.
   *
   * @param tables those read so far, since primitives often share their vertices
   */
  static Optional<Simplifier> of(
      ObjectNode primitive, GltfDocument model, Map<List<JsonNode>, VertexTable> tables) {
    if (primitive.path("mode").asInt(TRIANGLES) != TRIANGLES
        || !primitive.path("attributes").has("POSITION")) {
      return Optional.empty();
    }
    VertexTable vertices =
        tables.computeIfAbsent(
            List.of(primitive.path("attributes"), primitive.path("targets")),
            key -> new VertexTable(primitive, model));
    int[] indices =
        primitive.has("indices")
            ? AccessorReader.ints(model, primitive.path("indices"))
            : IntStream.range(0, vertices.count).toArray();
    // Native code would follow it out of the buffer.
    if (IntStream.of(indices).anyMatch(index -> index < 0 || index >= vertices.count)) {
      throw ImportException.damaged("model", "a face uses a vertex that its mesh does not have");
    }
    return indices.length < 3
        ? Optional.empty()
        : Optional.of(
            new Simplifier(primitive, vertices, Arrays.copyOf(indices, indices.length / 3 * 3)));
  }

  /** Returns the coarsest triangles so far. */
  int[] indices() {
    return indices;
  }

  /** Returns how far they stray from the full mesh, in its units. */
  double error() {
    return error;
  }

  /** Removes as many triangles as an error allows, unless that loses too much of the surface. */
  void simplify(double maxError) {
    IntBuffer result = BufferUtils.createIntBuffer(full.capacity());
    FloatBuffer reached = BufferUtils.createFloatBuffer(1);
    long count =
        meshopt_simplifyWithAttributes(
            result,
            full,
            vertices.rows,
            vertices.count,
            ROW_BYTES,
            vertices.rows.duplicate().position(VertexTable.NORMAL),
            ROW_BYTES,
            BufferUtils.createFloatBuffer(WEIGHTS.length).put(0, WEIGHTS),
            vertices.seams,
            0,
            (float) maxError,
            OPTIONS,
            reached);
    int[] simplified = new int[(int) count];
    result.get(simplified);
    int[] fewer = withVisibleIslands(simplified, maxError);
    if (fewer.length > 0
        && fewer.length < indices.length
        && sum(islands.areasOf(fewer)) >= MIN_AREA * sum(fullAreas)) {
      indices = fewer;
      error = Math.max(error, reached.get(0));
    }
  }

  /**
   * Puts back the islands that have shrunk or gone, and cover more than a square of the error. An
   * eye lies close to its head, so losing it changes the shape little, and the picture much.
   */
  private int[] withVisibleIslands(int[] simplified, double maxError) {
    double[] areas = islands.areasOf(simplified);
    IntPredicate isLost =
        island -> {
          double side = Math.sqrt(fullAreas[island]) / maxError;
          double least = side < SMALL_ISLAND ? MIN_AREA_OF_SMALL_ISLAND : MIN_AREA;
          return side > 1 && areas[island] < least * fullAreas[island];
        };
    return IntStream.concat(
            islands.select(simplified, isLost.negate()), islands.select(indices, isLost))
        .toArray();
  }

  private static double sum(double[] areas) {
    return Arrays.stream(areas).sum();
  }
}
