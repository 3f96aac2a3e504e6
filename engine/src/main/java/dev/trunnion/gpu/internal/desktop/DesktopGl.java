package dev.trunnion.gpu.internal.desktop;

import static org.lwjgl.opengl.GL41C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL41C.GL_FALSE;
import static org.lwjgl.opengl.GL41C.GL_FLOAT;
import static org.lwjgl.opengl.GL41C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL41C.GL_INT;
import static org.lwjgl.opengl.GL41C.GL_INVALID_INDEX;
import static org.lwjgl.opengl.GL41C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL41C.GL_MAX_SAMPLES;
import static org.lwjgl.opengl.GL41C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL41C.GL_NEAREST;
import static org.lwjgl.opengl.GL41C.GL_NONE;
import static org.lwjgl.opengl.GL41C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL41C.GL_PACK_ALIGNMENT;
import static org.lwjgl.opengl.GL41C.GL_PROGRAM_POINT_SIZE;
import static org.lwjgl.opengl.GL41C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL41C.GL_RENDERER;
import static org.lwjgl.opengl.GL41C.GL_RGB;
import static org.lwjgl.opengl.GL41C.GL_RGBA;
import static org.lwjgl.opengl.GL41C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL41C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_CUBE_MAP_SEAMLESS;
import static org.lwjgl.opengl.GL41C.GL_UNIFORM_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_UNPACK_ALIGNMENT;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL41C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL41C.glActiveTexture;
import static org.lwjgl.opengl.GL41C.glAttachShader;
import static org.lwjgl.opengl.GL41C.glBindBuffer;
import static org.lwjgl.opengl.GL41C.glBindBufferBase;
import static org.lwjgl.opengl.GL41C.glBindFramebuffer;
import static org.lwjgl.opengl.GL41C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL41C.glBindSampler;
import static org.lwjgl.opengl.GL41C.glBindTexture;
import static org.lwjgl.opengl.GL41C.glBindVertexArray;
import static org.lwjgl.opengl.GL41C.glBlendFuncSeparate;
import static org.lwjgl.opengl.GL41C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL41C.glBufferData;
import static org.lwjgl.opengl.GL41C.glCheckFramebufferStatus;
import static org.lwjgl.opengl.GL41C.glClear;
import static org.lwjgl.opengl.GL41C.glCompileShader;
import static org.lwjgl.opengl.GL41C.glCreateProgram;
import static org.lwjgl.opengl.GL41C.glCreateShader;
import static org.lwjgl.opengl.GL41C.glDeleteBuffers;
import static org.lwjgl.opengl.GL41C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL41C.glDeleteProgram;
import static org.lwjgl.opengl.GL41C.glDeleteRenderbuffers;
import static org.lwjgl.opengl.GL41C.glDeleteSamplers;
import static org.lwjgl.opengl.GL41C.glDeleteShader;
import static org.lwjgl.opengl.GL41C.glDeleteTextures;
import static org.lwjgl.opengl.GL41C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL41C.glDepthFunc;
import static org.lwjgl.opengl.GL41C.glDepthMask;
import static org.lwjgl.opengl.GL41C.glDisable;
import static org.lwjgl.opengl.GL41C.glDrawBuffer;
import static org.lwjgl.opengl.GL41C.glDrawElements;
import static org.lwjgl.opengl.GL41C.glDrawElementsInstanced;
import static org.lwjgl.opengl.GL41C.glEnable;
import static org.lwjgl.opengl.GL41C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL41C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL41C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL41C.glFramebufferTextureLayer;
import static org.lwjgl.opengl.GL41C.glFrontFace;
import static org.lwjgl.opengl.GL41C.glGenBuffers;
import static org.lwjgl.opengl.GL41C.glGenFramebuffers;
import static org.lwjgl.opengl.GL41C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL41C.glGenSamplers;
import static org.lwjgl.opengl.GL41C.glGenTextures;
import static org.lwjgl.opengl.GL41C.glGenVertexArrays;
import static org.lwjgl.opengl.GL41C.glGenerateMipmap;
import static org.lwjgl.opengl.GL41C.glGetError;
import static org.lwjgl.opengl.GL41C.glGetInteger;
import static org.lwjgl.opengl.GL41C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL41C.glGetProgrami;
import static org.lwjgl.opengl.GL41C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL41C.glGetShaderi;
import static org.lwjgl.opengl.GL41C.glGetString;
import static org.lwjgl.opengl.GL41C.glGetUniformBlockIndex;
import static org.lwjgl.opengl.GL41C.glGetUniformLocation;
import static org.lwjgl.opengl.GL41C.glLinkProgram;
import static org.lwjgl.opengl.GL41C.glPixelStorei;
import static org.lwjgl.opengl.GL41C.glReadBuffer;
import static org.lwjgl.opengl.GL41C.glReadPixels;
import static org.lwjgl.opengl.GL41C.glRenderbufferStorageMultisample;
import static org.lwjgl.opengl.GL41C.glSamplerParameteri;
import static org.lwjgl.opengl.GL41C.glScissor;
import static org.lwjgl.opengl.GL41C.glShaderSource;
import static org.lwjgl.opengl.GL41C.glTexImage2D;
import static org.lwjgl.opengl.GL41C.glTexImage3D;
import static org.lwjgl.opengl.GL41C.glTexParameteri;
import static org.lwjgl.opengl.GL41C.glTexSubImage2D;
import static org.lwjgl.opengl.GL41C.glUniform1i;
import static org.lwjgl.opengl.GL41C.glUniform4f;
import static org.lwjgl.opengl.GL41C.glUniform4fv;
import static org.lwjgl.opengl.GL41C.glUniformBlockBinding;
import static org.lwjgl.opengl.GL41C.glUseProgram;
import static org.lwjgl.opengl.GL41C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL41C.glVertexAttribIPointer;
import static org.lwjgl.opengl.GL41C.glVertexAttribPointer;
import static org.lwjgl.opengl.GL41C.glViewport;

import dev.trunnion.gpu.internal.Gl;
import dev.trunnion.gpu.internal.GlslVersion;
import dev.trunnion.gpu.internal.Program;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.MemoryUtil;

/** {@link Gl} on OpenGL 4.1 core. It has no state, and so serves every context and thread. */
public final class DesktopGl implements Gl {
  /** Loads a new context's functions, and turns on what is always on in WebGL2. */
  public static GLCapabilities setUpCurrentContext() {
    GLCapabilities functions = org.lwjgl.opengl.GL.createCapabilities();
    if (functions.OpenGL32) {
      glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
      glEnable(GL_PROGRAM_POINT_SIZE);
    }
    return functions;
  }

  @Override
  public Capabilities capabilities() {
    return new Capabilities(
        GlslVersion.CORE_410,
        glGetInteger(GL_MAX_TEXTURE_SIZE),
        glGetInteger(GL_MAX_SAMPLES),
        org.lwjgl.opengl.GL.getCapabilities().GL_EXT_texture_filter_anisotropic,
        true,
        String.valueOf(glGetString(GL_RENDERER)).contains("llvmpipe"));
  }

  @Override
  public boolean ranOutOfMemory() {
    return glGetError() == GL_OUT_OF_MEMORY;
  }

  @Override
  public int create(Kind kind) {
    return switch (kind) {
      case BUFFER -> glGenBuffers();
      case VERTEX_ARRAY -> glGenVertexArrays();
      case TEXTURE -> glGenTextures();
      case SAMPLER -> glGenSamplers();
      case RENDERBUFFER -> glGenRenderbuffers();
      case FRAMEBUFFER -> glGenFramebuffers();
      case PROGRAM -> glCreateProgram();
    };
  }

  @Override
  public void delete(Kind kind, int object) {
    switch (kind) {
      case BUFFER -> glDeleteBuffers(object);
      case VERTEX_ARRAY -> glDeleteVertexArrays(object);
      case TEXTURE -> glDeleteTextures(object);
      case SAMPLER -> glDeleteSamplers(object);
      case RENDERBUFFER -> glDeleteRenderbuffers(object);
      case FRAMEBUFFER -> glDeleteFramebuffers(object);
      case PROGRAM -> glDeleteProgram(object);
    }
  }

  @Override
  public void bindBuffer(int target, int buffer) {
    glBindBuffer(target, buffer);
  }

  @Override
  public void bindUniformBuffer(int binding, int buffer) {
    glBindBufferBase(GL_UNIFORM_BUFFER, binding, buffer);
  }

  @Override
  public void staticBufferData(int target, float[] data) {
    glBufferData(target, data, GL_STATIC_DRAW);
  }

  @Override
  public void staticBufferData(int target, int[] data) {
    glBufferData(target, data, GL_STATIC_DRAW);
  }

  @Override
  public void streamBufferData(int target, FloatBuffer data) {
    glBufferData(target, data, GL_STREAM_DRAW);
  }

  @Override
  public void streamBufferData(int target, IntBuffer data) {
    glBufferData(target, data, GL_STREAM_DRAW);
  }

  @Override
  public void streamBufferData(int target, ByteBuffer data) {
    glBufferData(target, data, GL_STREAM_DRAW);
  }

  @Override
  public void bindVertexArray(int vertexArray) {
    glBindVertexArray(vertexArray);
  }

  @Override
  public void floatAttribute(int location, int size, int stride, int offset, int divisor) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, size, GL_FLOAT, false, stride, offset);
    glVertexAttribDivisor(location, divisor);
  }

  @Override
  public void intAttribute(int location, int offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribIPointer(location, 1, GL_INT, 0, offset);
    glVertexAttribDivisor(location, 1);
  }

  @Override
  public void drawElements(int mode, int count) {
    glDrawElements(mode, count, GL_UNSIGNED_INT, 0);
  }

  @Override
  public void drawElementsInstanced(int mode, int count, int offset, int instances) {
    glDrawElementsInstanced(mode, count, GL_UNSIGNED_INT, offset, instances);
  }

  @Override
  public void bindTexture(int unit, int target, int texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
  }

  @Override
  public void texParameter(int target, int name, int value) {
    glTexParameteri(target, name, value);
  }

  @Override
  public void texImage2D(
      int target, int level, int internalFormat, int width, int height, int format, int type) {
    glTexImage2D(target, level, internalFormat, width, height, 0, format, type, 0L);
  }

  @Override
  public void texImage3D(
      int internalFormat, int width, int height, int layers, int format, int type) {
    glTexImage3D(
        GL_TEXTURE_2D_ARRAY, 0, internalFormat, width, height, layers, 0, format, type, 0L);
  }

  @Override
  public void texSubImage2D(int x, int y, int width, int height, int format, ByteBuffer pixels) {
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, format, GL_UNSIGNED_BYTE, pixels);
  }

  @Override
  public void texSubImage2D(int x, int y, int width, int height, FloatBuffer rgba) {
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_RGBA, GL_FLOAT, rgba);
  }

  @Override
  public void generateMipmap(int target) {
    glGenerateMipmap(target);
  }

  @Override
  public void bindSampler(int unit, int sampler) {
    glBindSampler(unit, sampler);
  }

  @Override
  public void samplerParameter(int sampler, int name, int value) {
    glSamplerParameteri(sampler, name, value);
  }

  @Override
  public void bindFramebuffer(int target, int framebuffer) {
    glBindFramebuffer(target, framebuffer);
  }

  @Override
  public void attachRenderbuffer(
      int attachment, int renderbuffer, int internalFormat, int width, int height, int samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, internalFormat, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
  }

  @Override
  public void framebufferTexture2D(int attachment, int textureTarget, int texture, int level) {
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, textureTarget, texture, level);
  }

  @Override
  public void framebufferTextureLayer(int attachment, int texture, int layer) {
    glFramebufferTextureLayer(GL_FRAMEBUFFER, attachment, texture, 0, layer);
  }

  @Override
  public void disableColorBuffer() {
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
  }

  @Override
  public boolean isFramebufferComplete() {
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
  }

  @Override
  public void blitFramebuffer(int width, int height, int mask) {
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, mask, GL_NEAREST);
  }

  @Override
  public byte[] readPixels(int width, int height) {
    int row = width * 3;
    byte[] pixels = new byte[row * height];
    ByteBuffer bottomUp = MemoryUtil.memAlloc(pixels.length);
    try {
      glPixelStorei(GL_PACK_ALIGNMENT, 1);
      glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, bottomUp);
      for (int y = height - 1; y >= 0; y--) {
        bottomUp.get(pixels, y * row, row);
      }
    } finally {
      MemoryUtil.memFree(bottomUp.rewind());
    }
    return pixels;
  }

  @Override
  public void viewport(int width, int height) {
    glViewport(0, 0, width, height);
  }

  @Override
  public void scissor(int x, int y, int width, int height) {
    glScissor(x, y, width, height);
  }

  @Override
  public void clear(int mask) {
    glClear(mask);
  }

  @Override
  public void setEnabled(int capability, boolean enabled) {
    if (enabled) {
      glEnable(capability);
    } else {
      glDisable(capability);
    }
  }

  @Override
  public void depthFunc(int function) {
    glDepthFunc(function);
  }

  @Override
  public void depthMask(boolean writes) {
    glDepthMask(writes);
  }

  @Override
  public void blendFuncSeparate(int sourceRgb, int targetRgb, int sourceAlpha, int targetAlpha) {
    glBlendFuncSeparate(sourceRgb, targetRgb, sourceAlpha, targetAlpha);
  }

  @Override
  public void frontFace(int winding) {
    glFrontFace(winding);
  }

  @Override
  public void link(int program, String vertex, String fragment) {
    attach(program, GL_FRAGMENT_SHADER, fragment);
    attach(program, GL_VERTEX_SHADER, vertex);
    glLinkProgram(program);
    if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
      throw new Program.BuildException(glGetProgramInfoLog(program));
    }
  }

  @Override
  public void useProgram(int program) {
    glUseProgram(program);
  }

  @Override
  public void uniformBlockBinding(int program, String block, int binding) {
    int index = glGetUniformBlockIndex(program, block);
    if (index != GL_INVALID_INDEX) {
      glUniformBlockBinding(program, index, binding);
    }
  }

  @Override
  public int uniformLocation(int program, String name) {
    return glGetUniformLocation(program, name);
  }

  @Override
  public void uniform1i(int location, int value) {
    glUniform1i(location, value);
  }

  @Override
  public void uniform4f(int location, float x, float y, float z, float w) {
    glUniform4f(location, x, y, z, w);
  }

  @Override
  public void uniform4fv(int location, float[] values) {
    glUniform4fv(location, values);
  }

  private static void attach(int program, int stage, String source) {
    int shader = glCreateShader(stage);
    glShaderSource(shader, source);
    glCompileShader(shader);
    String log =
        glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE ? glGetShaderInfoLog(shader) : null;
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (log != null) {
      throw new Program.BuildException(log);
    }
  }
}
