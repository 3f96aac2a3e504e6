package dev.trunnion.gpu.internal;

import static dev.trunnion.gpu.internal.Gl.GL;
import static dev.trunnion.gpu.internal.GlConstants.GL_UNIFORM_BUFFER;

import java.nio.ByteBuffer;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;

/**
 * A uniform buffer of vec4s and mat4s that all programs share. Fill it in order, then upload it.
 */
public final class UniformBlock {
  private static final int VEC4_BYTES = 16;

  private final int handle = GL.create(Gl.Kind.BUFFER);
  private final int binding;
  private final ByteBuffer data;

  public UniformBlock(int binding, int vec4s) {
    this.binding = binding;
    data = DirectBuffers.bytes(vec4s * VEC4_BYTES);
    upload();
  }

  /** Makes shaders read this block, and not another view's of the same name. */
  public void bind() {
    GL.bindUniformBuffer(binding, handle);
  }

  /** Goes to a vec4 by its number. */
  public UniformBlock at(int vec4) {
    data.position(vec4 * VEC4_BYTES);
    return this;
  }

  public UniformBlock put(double x, double y, double z, double w) {
    data.putFloat((float) x).putFloat((float) y).putFloat((float) z).putFloat((float) w);
    return this;
  }

  public UniformBlock put(Vector3dc xyz, double w) {
    return put(xyz.x(), xyz.y(), xyz.z(), w);
  }

  public UniformBlock put(Matrix4dc m) {
    return put(m.m00(), m.m01(), m.m02(), m.m03())
        .put(m.m10(), m.m11(), m.m12(), m.m13())
        .put(m.m20(), m.m21(), m.m22(), m.m23())
        .put(m.m30(), m.m31(), m.m32(), m.m33());
  }

  public UniformBlock put(int[] bits) {
    for (int word : bits) {
      data.putInt(word);
    }
    return this;
  }

  public void upload() {
    bind();
    GL.streamBufferData(GL_UNIFORM_BUFFER, data.clear());
  }

  public void delete() {
    GL.delete(Gl.Kind.BUFFER, handle);
  }
}
