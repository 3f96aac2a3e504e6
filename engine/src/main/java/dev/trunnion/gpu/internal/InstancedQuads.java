package dev.trunnion.gpu.internal;

import static dev.trunnion.gpu.internal.Gl.GL;
import static dev.trunnion.gpu.internal.GlConstants.GL_ARRAY_BUFFER;

import java.nio.FloatBuffer;
import java.util.List;

/**
 * A stream of quads that take one instanced draw call. The vertex shader gets the corner, from (0,
 * 0) to (1, 1), at location 0, and the quad's own vec4s at the locations after that.
 */
public final class InstancedQuads {
  private static final int VEC4_BYTES = 16;

  private final GpuMesh shape;
  private final int buffer = GL.create(Gl.Kind.BUFFER);
  private final int vec4sPerQuad;
  private final FloatBuffer staging;

  public InstancedQuads(int vec4sPerQuad, int capacity) {
    this(
        new int[] {0, 1, 2, 2, 1, 3},
        4,
        new float[] {0, 0, 1, 0, 0, 1, 1, 1},
        vec4sPerQuad,
        capacity);
  }

  private InstancedQuads(
      int[] indices, int cornerCount, float[] corners, int vec4sPerQuad, int capacity) {
    shape = new GpuMesh(Primitive.TRIANGLES, cornerCount, indices, List.of(corners));
    this.vec4sPerQuad = vec4sPerQuad;
    staging = DirectBuffers.floats(4 * vec4sPerQuad * capacity);
    shape.bind();
    GL.bindBuffer(GL_ARRAY_BUFFER, buffer);
    for (int i = 0; i < vec4sPerQuad; i++) {
      GL.floatAttribute(1 + i, 4, vec4sPerQuad * VEC4_BYTES, i * VEC4_BYTES, 1);
    }
  }

  /**
   * Makes a stream with a cube in place of each quad. Its corners go from (0, 0, 0) to (1, 1, 1).
   */
  public static InstancedQuads boxes(int vec4sPerBox, int capacity) {
    int[] outwardFaces = {
      0, 2, 1, 1, 2, 3, 4, 5, 6, 6, 5, 7, 0, 1, 4, 4, 1, 5, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1,
      3, 5, 5, 3, 7
    };
    float[] corners = {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1};
    return new InstancedQuads(outwardFaces, 8, corners, vec4sPerBox, capacity);
  }

  /** Adds the next vec4 of a quad. */
  public void put(double x, double y, double z, double w) {
    staging.put((float) x).put((float) y).put((float) z).put((float) w);
  }

  public int count() {
    return staging.position() / (4 * vec4sPerQuad);
  }

  public boolean isFull() {
    return !staging.hasRemaining();
  }

  public void clear() {
    staging.clear();
  }

  /** Draws the quads with the program in use, and clears them. */
  public void draw() {
    int count = count();
    GL.bindBuffer(GL_ARRAY_BUFFER, buffer);
    GL.streamBufferData(GL_ARRAY_BUFFER, staging.flip());
    shape.drawInstanced(count);
    clear();
  }

  /** Draws the first quads of the last {@link #draw} again, with no upload. */
  public void drawAgain(int count) {
    shape.drawInstanced(count);
  }

  public void delete() {
    shape.delete();
    GL.delete(Gl.Kind.BUFFER, buffer);
  }
}
