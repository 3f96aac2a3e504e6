package dev.trunnion.model.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Indexed triangles, wound counter-clockwise. Each vertex has a position (3 numbers), a normal (3;
 * zero for flat shading), a texture coordinate (2; from the top left) and a linear colour (4).
 */
public final class Geometry {
  public final float[] positions;
  public final float[] normals;
  public final float[] uvs;
  public final float[] colors;
  public final int[] indices;

  /** Takes over the arrays. Attributes that are null get values with no effect. */
  public Geometry(
      float[] positions,
      float @Nullable [] normals,
      float @Nullable [] uvs,
      float @Nullable [] colors,
      int[] indices) {
    this.positions = positions;
    this.normals = orFilled(normals, 3, 0);
    this.uvs = orFilled(uvs, 2, 0);
    this.colors = orFilled(colors, 4, 1);
    this.indices = indices;
    // A driver would follow a bad index out of the buffer.
    for (int index : indices) {
      if (index < 0 || index >= vertexCount()) {
        throw new IllegalArgumentException(
            "a triangle uses vertex " + index + ", but there are only " + vertexCount());
      }
    }
  }

  public int vertexCount() {
    return positions.length / 3;
  }

  public int triangleCount() {
    return indices.length / 3;
  }

  private float[] orFilled(float @Nullable [] values, int width, float filler) {
    if (values == null) {
      float[] filled = new float[vertexCount() * width];
      Arrays.fill(filled, filler);
      return filled;
    } else if (values.length != vertexCount() * width) {
      throw new IllegalArgumentException("a mesh's attributes differ in their counts of vertices");
    }
    return values;
  }
}
