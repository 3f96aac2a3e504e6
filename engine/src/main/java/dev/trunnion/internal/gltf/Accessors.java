package dev.trunnion.internal.gltf;

import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AccessorShortData;
import java.util.Arrays;

/** Reads accessors of any component type into plain arrays. */
final class Accessors {
  private Accessors() {}

  /**
   * Returns {@code width} numbers for each element. Those that the file lacks, such as alpha, are
   * 1.
   */
  static float[] floats(AccessorModel accessor, int width) {
    AccessorData data = dataOf(accessor);
    float[] values = new float[Math.multiplyExact(data.getNumElements(), width)];
    for (int i = 0; i < values.length; i++) {
      int component = i % width;
      values[i] =
          component < data.getNumComponentsPerElement()
              ? number(data, i / width, component, accessor.isNormalized())
              : 1;
      if (!Float.isFinite(values[i])) {
        throw new IllegalArgumentException("a vertex holds " + values[i]);
      }
    }
    return values;
  }

  static int[] indices(AccessorModel accessor) {
    AccessorData data = dataOf(accessor);
    int[] indices = new int[data.getNumElements()];
    Arrays.setAll(
        indices,
        i ->
            data instanceof AccessorIntData ints
                ? ints.get(i, 0)
                : (int) number(data, i, 0, false));
    return indices;
  }

  private static AccessorData dataOf(AccessorModel accessor) {
    // jgltf fills in a sparse accessor only when its buffer view is first read.
    accessor.getBufferViewModel().getBufferViewData();
    return accessor.getAccessorData();
  }

  private static float number(AccessorData data, int element, int component, boolean normalised) {
    if (data instanceof AccessorShortData shorts) {
      return scaled(
          shorts.getInt(element, component), normalised, shorts.isUnsigned() ? 65_535 : 32_767);
    } else if (data instanceof AccessorByteData bytes) {
      return scaled(bytes.getInt(element, component), normalised, bytes.isUnsigned() ? 255 : 127);
    } else if (data instanceof AccessorFloatData floats) {
      return floats.get(element, component);
    }
    throw new IllegalArgumentException("a vertex attribute is stored as 32-bit integers");
  }

  private static float scaled(int value, boolean normalised, int largest) {
    return normalised ? Math.max((float) value / largest, -1) : value;
  }
}
