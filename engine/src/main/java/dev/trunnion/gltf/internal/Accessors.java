package dev.trunnion.gltf.internal;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a file's accessors, of any component type, into plain arrays. */
final class Accessors {
  // glTF names component types by OpenGL's numbers.
  private static final int BYTE = 5120;
  private static final int UNSIGNED_BYTE = 5121;
  private static final int SHORT = 5122;
  private static final int UNSIGNED_SHORT = 5123;
  private static final int UNSIGNED_INT = 5125;
  private static final int FLOAT = 5126;

  private final GlTF json;
  private final List<ByteBuffer> buffers;
  private final Map<Integer, Integer> sparse;

  /** A small file could otherwise name the same data over and over, until memory runs out. */
  private long numbersLeft;

  /** Takes a validated file, its buffers' data, and what {@link SparseAccessors#split} returned. */
  Accessors(GlTF json, List<ByteBuffer> buffers, Map<Integer, Integer> sparse) {
    this.json = json;
    this.buffers = buffers;
    this.sparse = sparse;
    numbersLeft = (16L << 20) + 16 * buffers.stream().mapToLong(ByteBuffer::limit).sum();
  }

  static int elementBytes(Accessor accessor) {
    return componentsOf(accessor) * componentBytes(accessor);
  }

  /** Returns a buffer view's data. */
  ByteBuffer view(int index) {
    BufferView view = json.getBufferViews().get(index);
    return buffers
        .get(view.getBuffer())
        .slice(requireNonNullElse(view.getByteOffset(), 0), view.getByteLength())
        .order(ByteOrder.LITTLE_ENDIAN);
  }

  /**
   * Returns {@code width} numbers for each element. Those that the file lacks, such as alpha, are
   * 1.
   */
  float[] floats(int accessor, int width) {
    Elements data = new Elements(json.getAccessors().get(accessor));
    float[] values = new float[reserve((long) data.count * width)];
    for (int i = 0; i < values.length; i++) {
      int component = i % width;
      values[i] = component < data.components ? data.number(i / width, component) : 1;
      if (!Float.isFinite(values[i])) {
        throw new IllegalArgumentException("an accessor holds " + values[i]);
      }
    }
    return patched(accessor, values, width, patch -> floats(patch, width));
  }

  /** Returns a primitive's indices. With no accessor, they are its vertices in order. */
  int[] indices(@Nullable Integer accessor, int vertexCount) {
    return accessor == null
        ? IntStream.range(0, reserve(vertexCount)).toArray()
        : indices(accessor);
  }

  int reserve(long numbers) {
    numbersLeft -= numbers;
    GltfSizeValidator.require(numbersLeft >= 0, "its meshes are far larger than its data");
    return Math.toIntExact(numbers);
  }

  int[] indices(int accessor) {
    Elements data = new Elements(json.getAccessors().get(accessor));
    int[] indices = new int[reserve(data.count)];
    Arrays.setAll(indices, i -> data.integer(i, 0));
    return patched(accessor, indices, 1, this::indices);
  }

  private <A> A patched(int accessor, A array, int width, IntFunction<A> read) {
    Integer patch = sparse.get(accessor);
    if (patch != null) {
      int[] targets = indices(patch);
      A values = read.apply(patch + 1);
      for (int i = 0; i < targets.length; i++) {
        System.arraycopy(values, i * width, array, targets[i] * width, width);
      }
    }
    return array;
  }

  private static int componentsOf(Accessor accessor) {
    return switch (requireNonNull(accessor.getType())) {
      case "SCALAR" -> 1;
      case "VEC2" -> 2;
      case "VEC3" -> 3;
      case "VEC4", "MAT2" -> 4;
      case "MAT3" -> 9;
      default -> 16;
    };
  }

  private static int componentBytes(Accessor accessor) {
    return switch (accessor.getComponentType()) {
      case BYTE, UNSIGNED_BYTE -> 1;
      case SHORT, UNSIGNED_SHORT -> 2;
      default -> 4;
    };
  }

  /** One accessor's data. If it has none, each element is the same zeros. */
  private final class Elements {
    final int count;
    final int components;
    private final int type;
    private final int size;
    private final boolean isNormalised;
    private final ByteBuffer data;
    private final int start;
    private final int stride;

    Elements(Accessor accessor) {
      count = accessor.getCount();
      components = componentsOf(accessor);
      type = accessor.getComponentType();
      size = componentBytes(accessor);
      isNormalised = Boolean.TRUE.equals(accessor.isNormalized());
      Integer view = accessor.getBufferView();
      data = view == null ? ByteBuffer.allocate(components * size) : view(view);
      start = view == null ? 0 : requireNonNullElse(accessor.getByteOffset(), 0);
      stride =
          view == null
              ? 0
              : requireNonNullElse(
                  json.getBufferViews().get(view).getByteStride(), components * size);
    }

    int integer(int element, int component) {
      int at = offsetOf(element, component);
      return switch (type) {
        case BYTE -> data.get(at);
        case UNSIGNED_BYTE -> Byte.toUnsignedInt(data.get(at));
        case SHORT -> data.getShort(at);
        case UNSIGNED_SHORT -> Short.toUnsignedInt(data.getShort(at));
        case UNSIGNED_INT -> data.getInt(at);
        default -> (int) data.getFloat(at);
      };
    }

    float number(int element, int component) {
      if (type == FLOAT) {
        return data.getFloat(offsetOf(element, component));
      }
      GltfSizeValidator.require(
          type != UNSIGNED_INT, "a vertex attribute is stored as 32-bit integers");
      int value = integer(element, component);
      int largest = (1 << (Byte.SIZE * size - (type == BYTE || type == SHORT ? 1 : 0))) - 1;
      return isNormalised ? Math.max((float) value / largest, -1) : value;
    }

    private int offsetOf(int element, int component) {
      return start + element * stride + component * size;
    }
  }
}
