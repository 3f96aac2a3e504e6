package dev.trunnion.importer.lod;

import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_SimplifyVertex_Protect;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_generatePositionRemap;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_simplifyScale;

import com.fasterxml.jackson.databind.JsonNode;
import dev.trunnion.importer.files.ImportException;
import dev.trunnion.importer.gltf.AccessorReader;
import dev.trunnion.importer.gltf.GltfDocument;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Random;
import org.lwjgl.BufferUtils;

/**
 * What a simplifier should preserve of a primitive's vertices, in one native buffer. What a vertex
 * lacks is zero. A row is:
 *
 * <pre>position 3 | normal 3 | deformation 3 | UV 2 | second UV 2 | colour 3</pre>
 *
 * A flat sleeve has no shape to keep until it bends. So the deformation stands for a vertex's
 * joints and morph targets: it differs between vertices that can move apart.
 */
final class VertexTable {
  static final int NORMAL = 3;
  private static final int DEFORMATION = 6;
  private static final int UV = 9;
  static final int WIDTH = 16;
  static final int ROW_BYTES = WIDTH * Float.BYTES;

  private static final int SECOND_UV = 11;
  private static final int COLOR = 13;

  /** A larger jump in UV or colour is a seam to keep. Across it lies another patch of an atlas. */
  private static final float SEAM = 0.1f;

  final int count;
  final FloatBuffer rows;

  /** For each vertex, the first that has its position. */
  final IntBuffer firstAtPosition;

  /** The simplifier's flags for each vertex. */
  final ByteBuffer seams;

  /** The longest side of the positions' AABB. */
  final float size;

  private final GltfDocument model;

  VertexTable(JsonNode primitive, GltfDocument model) {
    this.model = model;
    JsonNode attributes = primitive.path("attributes");
    count = model.get("accessors", attributes.path("POSITION")).path("count").asInt();
    // With a spare row, since the bindings want whole rows also from a later column on.
    rows = BufferUtils.createFloatBuffer(Math.multiplyExact(count + 1, ROW_BYTES) / Float.BYTES);
    copy(attributes.path("POSITION"), 0, 3);
    copy(attributes.path("NORMAL"), NORMAL, 3);
    copy(attributes.path("TEXCOORD_0"), UV, 2);
    copy(attributes.path("TEXCOORD_1"), SECOND_UV, 2);
    copy(attributes.path("COLOR_0"), COLOR, 3);
    size = meshopt_simplifyScale(rows, count, ROW_BYTES);
    addJoints(read(attributes.path("JOINTS_0"), 4), read(attributes.path("WEIGHTS_0"), 4));
    primitive.path("targets").forEach(target -> addMorphTarget(read(target.path("POSITION"), 3)));
    firstAtPosition = BufferUtils.createIntBuffer(count);
    meshopt_generatePositionRemap(firstAtPosition, rows, count, ROW_BYTES);
    seams = findSeams();
  }

  float get(int vertex, int column) {
    return rows.get(vertex * WIDTH + column);
  }

  private ByteBuffer findSeams() {
    ByteBuffer flags = BufferUtils.createByteBuffer(count);
    for (int vertex = 0; vertex < count; vertex++) {
      int first = firstAtPosition.get(vertex);
      for (int column = UV; column < WIDTH; column++) {
        if (Math.abs(get(vertex, column) - get(first, column)) > SEAM) {
          flags.put(vertex, (byte) meshopt_SimplifyVertex_Protect);
        }
      }
    }
    return flags;
  }

  private void copy(JsonNode accessor, int column, int width) {
    float[] values = read(accessor, width);
    for (int i = 0; i < values.length; i++) {
      add(i / width, column + i % width, values[i]);
    }
  }

  /** Each joint is an arbitrary point, and a vertex blends those as it does the joints. */
  private void addJoints(float[] joints, float[] weights) {
    Random points = new Random();
    for (int i = 0; i < Math.min(joints.length, weights.length); i++) {
      // Neighbouring seeds would start with nearly the same number.
      points.setSeed(((long) joints[i]) * 0x9e3779b97f4a7c15L);
      for (int axis = 0; axis < 3; axis++) {
        add(i / 4, DEFORMATION + axis, weights[i] * points.nextFloat());
      }
    }
  }

  private void addMorphTarget(float[] offsets) {
    for (int i = 0; i < offsets.length && size > 0; i++) {
      add(i / 3, DEFORMATION + i % 3, Math.abs(offsets[i]) / size);
    }
  }

  private void add(int vertex, int column, float value) {
    rows.put(vertex * WIDTH + column, get(vertex, column) + value);
  }

  /** Returns no numbers for an attribute that is missing. */
  private float[] read(JsonNode accessor, int width) {
    if (accessor.isMissingNode()) {
      return new float[0];
    }
    float[] values = AccessorReader.floats(model, accessor, width);
    if (values.length != count * width) {
      throw ImportException.damaged(
          "model", "a mesh's attributes differ in their counts of vertices");
    }
    for (float value : values) {
      if (!Float.isFinite(value)) {
        throw ImportException.damaged("model", "an accessor holds " + value);
      }
    }
    return values;
  }
}
