package dev.trunnion.gpu.internal;

import static dev.trunnion.gpu.internal.Gl.GL;
import static dev.trunnion.gpu.internal.GlConstants.GL_ARRAY_BUFFER;
import static dev.trunnion.gpu.internal.GlConstants.GL_ELEMENT_ARRAY_BUFFER;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A vertex array with its vertex and index buffers. Attributes take the locations from 0, in their
 * order.
 */
public final class GpuMesh {
  private final int vertexArray = GL.create(Gl.Kind.VERTEX_ARRAY);
  private final Primitive primitive;

  /** Where each level of detail starts among the indices, and then where the last ends. */
  private final int[] starts;

  private final int[] buffers;
  private long bytes;

  /** Uploads a mesh. An attribute is null, or has the same count of numbers for every vertex. */
  public GpuMesh(
      Primitive primitive, int vertexCount, int[] indices, List<float @Nullable []> attributes) {
    this(primitive, vertexCount, List.of(indices), attributes);
  }

  /** The same, with the indices of the full mesh and then those of each level of detail. */
  public GpuMesh(
      Primitive primitive,
      int vertexCount,
      List<int[]> levels,
      List<float @Nullable []> attributes) {
    this.primitive = primitive;
    starts = new int[levels.size() + 1];
    for (int level = 0; level < levels.size(); level++) {
      starts[level + 1] = starts[level] + levels.get(level).length;
    }
    int[] indices = levels.size() == 1 ? levels.get(0) : new int[starts[levels.size()]];
    for (int level = 0; level < levels.size() && levels.size() > 1; level++) {
      System.arraycopy(levels.get(level), 0, indices, starts[level], levels.get(level).length);
    }
    buffers = new int[attributes.size() + 1];
    bind();
    for (int location = 0; location < attributes.size(); location++) {
      float[] values = attributes.get(location);
      if (values != null) {
        buffers[location] = GL.create(Gl.Kind.BUFFER);
        GL.bindBuffer(GL_ARRAY_BUFFER, buffers[location]);
        GL.staticBufferData(GL_ARRAY_BUFFER, values);
        GL.floatAttribute(location, values.length / vertexCount, 0, 0, 0);
        bytes += (long) values.length * Float.BYTES;
      }
    }
    buffers[attributes.size()] = GL.create(Gl.Kind.BUFFER);
    GL.bindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[attributes.size()]);
    GL.staticBufferData(GL_ELEMENT_ARRAY_BUFFER, indices);
    bytes += (long) indices.length * Integer.BYTES;
  }

  /** Makes one triangle that covers the whole target. */
  public static GpuMesh fullScreenTriangle() {
    return new GpuMesh(
        Primitive.TRIANGLES, 3, new int[] {0, 1, 2}, List.of(new float[] {-1, -1, 3, -1, -1, 3}));
  }

  public void draw() {
    bind();
    GL.drawElements(primitive.mode, starts[1]);
  }

  /** Draws instances at a level of detail, or at the coarsest that this has. */
  public void draw(InstanceIndexBuffer instances, int first, int count, int level) {
    bind();
    instances.attach(first);
    int start = starts[Math.min(level, starts.length - 2)];
    GL.drawElementsInstanced(primitive.mode, indexCount(level), start * Integer.BYTES, count);
  }

  public int indexCount(int level) {
    int held = Math.min(level, starts.length - 2);
    return starts[held + 1] - starts[held];
  }

  void bind() {
    GL.bindVertexArray(vertexArray);
  }

  void drawInstanced(int count) {
    bind();
    GL.drawElementsInstanced(primitive.mode, starts[1], 0, count);
  }

  public long bytes() {
    return bytes;
  }

  public void delete() {
    GL.delete(Gl.Kind.VERTEX_ARRAY, vertexArray);
    for (int buffer : buffers) {
      GL.delete(Gl.Kind.BUFFER, buffer);
    }
  }
}
