package dev.trunnion.gpu.internal;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ServiceLoader;

/**
 * The graphics back end: the calls that the engine needs of those which OpenGL 4.1 and WebGL2 have
 * in common. A method without a comment is the OpenGL function of its name, less any arguments that
 * the engine never varies, and takes {@link GlConstants}.
 *
 * <p>Objects are named by numbers, and 0 is none. A buffer is direct, and is read from its position
 * to its limit. Callers keep to WebGL2's rules, which are the stricter.
 */
public interface Gl {
  /** This platform's back end. It acts on the current context. */
  Gl GL = ServiceLoader.load(Gl.class, Gl.class.getClassLoader()).iterator().next();

  /** A kind of OpenGL object. */
  enum Kind {
    BUFFER,
    VERTEX_ARRAY,
    TEXTURE,
    SAMPLER,
    RENDERBUFFER,
    FRAMEBUFFER,
    PROGRAM
  }

  /**
   * What a context can do.
   *
   * @param maxSamples the most samples a pixel of an HDR target
   * @param isSoftware whether shaders run on the processor, where a branch that is not taken costs
   *     as much as one that is
   */
  record Capabilities(
      GlslVersion glsl,
      int maxTextureSize,
      int maxSamples,
      boolean hasAnisotropy,
      boolean hasDepthClamp,
      boolean isSoftware) {}

  Capabilities capabilities();

  /** Returns whether the driver has run out of memory since the last call. */
  boolean ranOutOfMemory();

  int create(Kind kind);

  void delete(Kind kind, int object);

  // Buffers and vertex arrays

  void bindBuffer(int target, int buffer);

  void bindUniformBuffer(int binding, int buffer);

  /** Fills the bound buffer, once. */
  void staticBufferData(int target, float[] data);

  void staticBufferData(int target, int[] data);

  /** Gives the bound buffer new storage, so that no draw that reads the old is waited for. */
  void streamBufferData(int target, FloatBuffer data);

  void streamBufferData(int target, IntBuffer data);

  void streamBufferData(int target, ByteBuffer data);

  void bindVertexArray(int vertexArray);

  /** Feeds an attribute with floats from the bound buffer. The stride and offset are in bytes. */
  void floatAttribute(int location, int size, int stride, int offset, int divisor);

  /** Feeds an attribute with one int for each instance from the bound buffer. */
  void intAttribute(int location, int offset);

  /** Draws from the start of the bound vertex array's indices, which are ints. */
  void drawElements(int mode, int count);

  /** The offset into the indices is in bytes. */
  void drawElementsInstanced(int mode, int count, int offset, int instances);

  // Textures and samplers

  /** Makes a unit the active one, and binds a texture to it. */
  void bindTexture(int unit, int target, int texture);

  void texParameter(int target, int name, int value);

  /** Allocates a level, and leaves its contents undefined. */
  void texImage2D(
      int target, int level, int internalFormat, int width, int height, int format, int type);

  /** Allocates the bound 2D array texture, and leaves its contents undefined. */
  void texImage3D(int internalFormat, int width, int height, int layers, int format, int type);

  /** Writes to the bound 2D texture, from rows with no padding. */
  void texSubImage2D(int x, int y, int width, int height, int format, ByteBuffer pixels);

  void texSubImage2D(int x, int y, int width, int height, FloatBuffer rgba);

  void generateMipmap(int target);

  void bindSampler(int unit, int sampler);

  void samplerParameter(int sampler, int name, int value);

  // Framebuffers

  void bindFramebuffer(int target, int framebuffer);

  /** Allocates a renderbuffer, and attaches it to the bound framebuffer. */
  void attachRenderbuffer(
      int attachment, int renderbuffer, int internalFormat, int width, int height, int samples);

  void framebufferTexture2D(int attachment, int textureTarget, int texture, int level);

  void framebufferTextureLayer(int attachment, int texture, int layer);

  /** Declares that the bound framebuffer has no colour to draw to or read. */
  void disableColorBuffer();

  boolean isFramebufferComplete();

  /** Copies the corner at the origin of the read framebuffer to that of the draw framebuffer. */
  void blitFramebuffer(int width, int height, int mask);

  /** Returns the read framebuffer's picture as RGB bytes, from the top row down. */
  byte[] readPixels(int width, int height);

  void viewport(int width, int height);

  void scissor(int x, int y, int width, int height);

  /** Clears colour to transparent black, and depth to 1. */
  void clear(int mask);

  // Fixed-function state

  void setEnabled(int capability, boolean enabled);

  void depthFunc(int function);

  void depthMask(boolean writes);

  void blendFuncSeparate(int sourceRgb, int targetRgb, int sourceAlpha, int targetAlpha);

  void frontFace(int winding);

  // Programs

  /**
   * Compiles two shaders, and links them into a program.
   *
   * @throws Program.BuildException with the fragment shader's log first, if either step fails
   */
  void link(int program, String vertex, String fragment);

  void useProgram(int program);

  /** Sets a uniform block's binding, if the program has that block. */
  void uniformBlockBinding(int program, String block, int binding);

  /** Returns a location, or -1 if the program lacks the uniform. The setters ignore that one. */
  int uniformLocation(int program, String name);

  void uniform1i(int location, int value);

  void uniform4f(int location, float x, float y, float z, float w);

  void uniform4fv(int location, float[] values);
}
