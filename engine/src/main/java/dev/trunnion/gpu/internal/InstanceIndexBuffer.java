package dev.trunnion.gpu.internal;

import static dev.trunnion.gpu.internal.Gl.GL;
import static dev.trunnion.gpu.internal.GlConstants.GL_ARRAY_BUFFER;

import java.nio.IntBuffer;

/**
 * A per-instance vertex attribute that gives each instance of a draw call the index of its data.
 */
public final class InstanceIndexBuffer {
  /** After those of a mesh's own attributes. */
  private static final int LOCATION = 15;

  private final int handle = GL.create(Gl.Kind.BUFFER);
  private IntBuffer staging = DirectBuffers.ints(0);

  public void set(int[] numbers, int count) {
    if (staging.capacity() < count) {
      staging = DirectBuffers.ints(count * 2);
    }
    set(staging.clear().put(numbers, 0, count).flip());
  }

  public void set(IntBuffer numbers) {
    GL.bindBuffer(GL_ARRAY_BUFFER, handle);
    GL.streamBufferData(GL_ARRAY_BUFFER, numbers);
  }

  public void delete() {
    GL.delete(Gl.Kind.BUFFER, handle);
  }

  /**
   * Feeds the bound vertex array from a position on. Neither back end has another way to skip
   * instances.
   */
  void attach(int first) {
    GL.bindBuffer(GL_ARRAY_BUFFER, handle);
    GL.intAttribute(LOCATION, first * Integer.BYTES);
  }
}
