package dev.trunnion.internal.gpu;

import static org.lwjgl.opengl.GL41C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_FLOAT;
import static org.lwjgl.opengl.GL41C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL41C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL41C.glBindBuffer;
import static org.lwjgl.opengl.GL41C.glBindVertexArray;
import static org.lwjgl.opengl.GL41C.glBufferData;
import static org.lwjgl.opengl.GL41C.glDeleteBuffers;
import static org.lwjgl.opengl.GL41C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL41C.glDrawElements;
import static org.lwjgl.opengl.GL41C.glDrawElementsInstanced;
import static org.lwjgl.opengl.GL41C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL41C.glGenBuffers;
import static org.lwjgl.opengl.GL41C.glGenVertexArrays;
import static org.lwjgl.opengl.GL41C.glVertexAttribPointer;

import java.util.List;

/**
 * Indexed triangles. Attributes take the locations from 0 in their order, and instances' follow.
 */
public final class GpuMesh {
  private final int vertexArray = glGenVertexArrays();
  private final int indexCount;
  private final int attributeCount;
  private final int[] buffers;

  /** Uploads a mesh. Each attribute is an array with the same count of numbers for every vertex. */
  public GpuMesh(int vertexCount, int[] indices, List<float[]> attributes) {
    indexCount = indices.length;
    attributeCount = attributes.size();
    buffers = new int[attributeCount + 1];
    glGenBuffers(buffers);
    glBindVertexArray(vertexArray);
    for (int location = 0; location < attributeCount; location++) {
      float[] values = attributes.get(location);
      glBindBuffer(GL_ARRAY_BUFFER, buffers[location]);
      glBufferData(GL_ARRAY_BUFFER, values, GL_STATIC_DRAW);
      glEnableVertexAttribArray(location);
      glVertexAttribPointer(location, values.length / vertexCount, GL_FLOAT, false, 0, 0);
    }
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[attributeCount]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
  }

  public void draw() {
    glBindVertexArray(vertexArray);
    glDrawElements(GL_TRIANGLES, indexCount, GL_UNSIGNED_INT, 0);
  }

  public void draw(InstanceBuffer instances, int count) {
    glBindVertexArray(vertexArray);
    instances.attach(attributeCount);
    glDrawElementsInstanced(GL_TRIANGLES, indexCount, GL_UNSIGNED_INT, 0, count);
  }

  public void delete() {
    glDeleteVertexArrays(vertexArray);
    glDeleteBuffers(buffers);
  }
}
