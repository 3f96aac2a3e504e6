package dev.trunnion.model.internal;

import static java.util.Objects.requireNonNull;

import dev.trunnion.gpu.internal.Primitive;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Vertex and index arrays of points, lines or triangles. Triangles are wound counter-clockwise. The
 * arrays are never modified.
 */
public final class Geometry {
  /** What a vertex may have, in the order of the vertex shader's locations. */
  public enum Attribute {
    POSITION(3),
    NORMAL(3),
    /** From the top left. */
    UV(2),
    SECOND_UV(2),
    /** Linear, with alpha. */
    COLOR(4),
    /** With the sign of the bitangent, as in glTF. */
    TANGENT(4),
    /** Numbers in the mesh's {@link SkinAndMorphData#joints}. */
    JOINTS(4),
    WEIGHTS(4),
    /** The vertex's own number, which a copy of it keeps, to find its morph targets by. */
    MORPH_ROW(1);

    public final int width;

    Attribute(int width) {
      this.width = width;
    }
  }

  /**
   * The offsets of a geometry's morph targets: for each target in turn, for each vertex, its
   * position's, its normal's and perhaps its tangent's, each padded to four numbers.
   *
   * @param stride the numbers for one vertex of one target
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  public record Morphs(float[] offsets, int stride) {
    public static final Morphs NONE = new Morphs(new float[0], 8);
  }

  /**
   * A level of detail: fewer triangles, of the same vertices.
   *
   * @param error how far they stray from the full mesh, in the units of its positions
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  public record Lod(int[] indices, double error) {}

  public final Primitive primitive;
  public final float[] positions;
  public final int[] indices;

  /** Laid out as {@link Morphs} says. */
  public final float[] morphs;

  public final int morphStride;

  /** From fine to coarse. They are only drawn; all else goes by the full {@link #indices}. */
  public final List<Lod> lods;

  private final Map<Attribute, float[]> attributes;

  /** Takes over the arrays, of which only the positions are needed. */
  public Geometry(Primitive primitive, Map<Attribute, float[]> attributes, int[] indices) {
    this(primitive, attributes, indices, Morphs.NONE);
  }

  public Geometry(
      Primitive primitive, Map<Attribute, float[]> attributes, int[] indices, Morphs morphs) {
    this(primitive, attributes, indices, morphs, List.of());
  }

  public Geometry(
      Primitive primitive,
      Map<Attribute, float[]> attributes,
      int[] indices,
      Morphs morphs,
      List<Lod> lods) {
    this.lods = List.copyOf(lods);
    this.morphs = morphs.offsets();
    morphStride = morphs.stride();
    this.primitive = primitive;
    this.attributes = new EnumMap<>(attributes);
    this.indices = indices;
    positions = requireNonNull(attributes.get(Attribute.POSITION));
    // A driver would follow a short array or a bad index out of the buffer.
    attributes.forEach(
        (attribute, values) -> {
          if (values.length != vertexCount() * attribute.width) {
            throw new IllegalArgumentException(
                "a mesh's attributes differ in their counts of vertices");
          }
        });
    checkIndices(indices);
    lods.forEach(lod -> checkIndices(lod.indices()));
  }

  public float @Nullable [] get(Attribute attribute) {
    return attributes.get(attribute);
  }

  public Vector3d position(int vertex, Vector3d dest) {
    return dest.set(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
  }

  public int vertexCount() {
    return positions.length / 3;
  }

  public int triangleCount() {
    return primitive == Primitive.TRIANGLES ? indices.length / 3 : 0;
  }

  /** Returns new arrays of attributes, for vertices that are copies of the given ones of this. */
  Map<Attribute, float[]> copiesOf(int[] vertices, int count) {
    Map<Attribute, float[]> copies = new EnumMap<>(Attribute.class);
    attributes.forEach(
        (attribute, values) -> {
          float[] copy = new float[count * attribute.width];
          for (int i = 0; i < count; i++) {
            System.arraycopy(
                values, vertices[i] * attribute.width, copy, i * attribute.width, attribute.width);
          }
          copies.put(attribute, copy);
        });
    return copies;
  }

  /** Returns the same triangles with other vertices, which {@code corners} index. */
  Geometry withVertices(Map<Attribute, float[]> vertices, int[] corners) {
    int[] copyOf = new int[lods.isEmpty() ? 0 : vertexCount()];
    for (int i = 0; i < corners.length && copyOf.length > 0; i++) {
      copyOf[indices[i]] = corners[i];
    }
    List<Lod> moved =
        lods.stream()
            .map(
                lod ->
                    new Lod(
                        Arrays.stream(lod.indices()).map(i -> copyOf[i]).toArray(), lod.error()))
            .toList();
    return new Geometry(primitive, vertices, corners, Morphs.NONE, moved);
  }

  private void checkIndices(int[] list) {
    for (int index : list) {
      if (index < 0 || index >= vertexCount()) {
        throw new IllegalArgumentException(
            "a face uses vertex " + index + ", but there are only " + vertexCount());
      }
    }
  }
}
