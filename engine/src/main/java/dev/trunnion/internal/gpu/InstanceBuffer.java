package dev.trunnion.internal.gpu;

import static org.lwjgl.opengl.GL41C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_COPY_READ_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_DYNAMIC_DRAW;
import static org.lwjgl.opengl.GL41C.GL_FLOAT;
import static org.lwjgl.opengl.GL41C.glBindBuffer;
import static org.lwjgl.opengl.GL41C.glBufferData;
import static org.lwjgl.opengl.GL41C.glBufferSubData;
import static org.lwjgl.opengl.GL41C.glCopyBufferSubData;
import static org.lwjgl.opengl.GL41C.glDeleteBuffers;
import static org.lwjgl.opengl.GL41C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL41C.glGenBuffers;
import static org.lwjgl.opengl.GL41C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL41C.glVertexAttribPointer;

import java.nio.FloatBuffer;

/** Per-instance data: a row of vec4 attributes for each slot. */
public final class InstanceBuffer {
  private static final int VEC4_BYTES = 4 * Float.BYTES;

  private final int vec4s;
  private int handle;
  private int capacity;

  public InstanceBuffer(int vec4s) {
    this.vec4s = vec4s;
  }

  /**
   * Makes room, copying on the GPU so that nothing is uploaded twice. Returns whether it had to.
   */
  public boolean reserve(int slots) {
    if (slots <= capacity) {
      return false;
    }
    int larger = glGenBuffers();
    int largerCapacity = Math.max(slots * 2, 16);
    glBindBuffer(GL_ARRAY_BUFFER, larger);
    glBufferData(GL_ARRAY_BUFFER, offsetOf(largerCapacity), GL_DYNAMIC_DRAW);
    if (handle != 0) {
      glBindBuffer(GL_COPY_READ_BUFFER, handle);
      glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_ARRAY_BUFFER, 0, 0, offsetOf(capacity));
      glDeleteBuffers(handle);
    }
    handle = larger;
    capacity = largerCapacity;
    return true;
  }

  /** Uploads whole rows, starting at a slot. */
  public void upload(int slot, FloatBuffer rows) {
    glBindBuffer(GL_ARRAY_BUFFER, handle);
    glBufferSubData(GL_ARRAY_BUFFER, offsetOf(slot), rows);
  }

  /** Feeds the bound vertex array's attributes from {@code location} on. */
  void attach(int location) {
    glBindBuffer(GL_ARRAY_BUFFER, handle);
    for (int i = 0; i < vec4s; i++) {
      glEnableVertexAttribArray(location + i);
      glVertexAttribPointer(
          location + i, 4, GL_FLOAT, false, vec4s * VEC4_BYTES, (long) i * VEC4_BYTES);
      glVertexAttribDivisor(location + i, 1);
    }
  }

  private long offsetOf(int slot) {
    return (long) slot * vec4s * VEC4_BYTES;
  }
}
