package dev.trunnion.web.browser.gpu;

import static dev.trunnion.gpu.internal.GlConstants.GL_DEPTH_CLAMP;
import static dev.trunnion.gpu.internal.GlConstants.GL_FLOAT;
import static dev.trunnion.gpu.internal.GlConstants.GL_FRAMEBUFFER;
import static dev.trunnion.gpu.internal.GlConstants.GL_NEAREST;
import static dev.trunnion.gpu.internal.GlConstants.GL_RED;
import static dev.trunnion.gpu.internal.GlConstants.GL_RGBA;
import static dev.trunnion.gpu.internal.GlConstants.GL_TEXTURE_2D;
import static dev.trunnion.gpu.internal.GlConstants.GL_TEXTURE_2D_ARRAY;
import static dev.trunnion.gpu.internal.GlConstants.GL_UNIFORM_BUFFER;
import static dev.trunnion.gpu.internal.GlConstants.GL_UNSIGNED_BYTE;
import static dev.trunnion.gpu.internal.GlConstants.GL_UNSIGNED_INT;
import static org.teavm.jso.webgl.WebGL2RenderingContext.INVALID_INDEX;
import static org.teavm.jso.webgl.WebGLRenderingContext.FRAGMENT_SHADER;
import static org.teavm.jso.webgl.WebGLRenderingContext.FRAMEBUFFER_COMPLETE;
import static org.teavm.jso.webgl.WebGLRenderingContext.INT;
import static org.teavm.jso.webgl.WebGLRenderingContext.LINK_STATUS;
import static org.teavm.jso.webgl.WebGLRenderingContext.NONE;
import static org.teavm.jso.webgl.WebGLRenderingContext.OUT_OF_MEMORY;
import static org.teavm.jso.webgl.WebGLRenderingContext.RENDERBUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.STATIC_DRAW;
import static org.teavm.jso.webgl.WebGLRenderingContext.STREAM_DRAW;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE0;
import static org.teavm.jso.webgl.WebGLRenderingContext.UNPACK_ALIGNMENT;
import static org.teavm.jso.webgl.WebGLRenderingContext.VERTEX_SHADER;

import dev.trunnion.gpu.internal.DirectBuffers;
import dev.trunnion.gpu.internal.Gl;
import dev.trunnion.gpu.internal.GraphicsException;
import dev.trunnion.gpu.internal.Program;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.typedarrays.ArrayBufferView;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.typedarrays.Uint8Array;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLShader;
import org.teavm.jso.webgl.WebGLUniformLocation;

/**
 * {@link Gl} on WebGL2. A page has one context, which {@link #open} makes before anything is drawn.
 * Once that is lost, calls do nothing and report no error of their own.
 */
@SuppressWarnings("NullAway.Init") // The service loader makes this, and open gives it its context.
public final class WebGl implements Gl {
  /** A cast would have TeaVM look for a class that JavaScript does not name. */
  private static final @Nullable ArrayBufferView NO_PIXELS = null;

  /** The most that WebGL2 guarantees to a fragment shader. */
  private static final int MAX_UNIFORM_FLOATS = 4 * 224;

  private final ObjectTable objects = new ObjectTable();
  private final Map<Integer, List<Integer>> locationsByProgram = new HashMap<>();
  private final Int32Array noColorBuffer = Int32Array.copyFromJavaArray(new int[] {NONE});
  private final FloatBuffer uniforms = DirectBuffers.floats(MAX_UNIFORM_FLOATS);
  private Float32Array uniformsView = Float32Array.fromJavaBuffer(uniforms);
  private WebGlContext gl;
  private Capabilities capabilities;
  private StateCache state;
  private int programInUse;
  private boolean hasAllocated;

  /**
   * Makes a canvas's WebGL2 context, and has the engine draw with it.
   *
   * @throws GraphicsException if the browser has none, or one that cannot draw to float targets
   */
  public static void open(HTMLCanvasElement canvas) {
    WebGlContext context = contextOf(canvas);
    if (context == null) {
      throw new GraphicsException(
          "this browser gives no WebGL2; turn on its hardware acceleration, or try another browser");
    }
    WebGl backEnd = (WebGl) Gl.GL;
    backEnd.gl = context;
    backEnd.capabilities = Extensions.enable(context);
    backEnd.state = new StateCache(context);
    context.pixelStorei(UNPACK_ALIGNMENT, 1);
  }

  /** The finished image is blitted to the canvas, which WebGL2 forbids if that is multisampled. */
  @JSBody(
      params = "canvas",
      script =
          "return canvas.getContext('webgl2', {alpha: false, antialias: false, depth: false, powerPreference: 'high-performance'});")
  private static native @Nullable WebGlContext contextOf(HTMLCanvasElement canvas);

  @Override
  public Capabilities capabilities() {
    return capabilities;
  }

  @Override
  public boolean ranOutOfMemory() {
    // Asking waits for the GPU process, so a steady frame does not.
    boolean mayHave = hasAllocated;
    hasAllocated = false;
    return mayHave && gl.getError() == OUT_OF_MEMORY;
  }

  @Override
  public int create(Kind kind) {
    return objects.add(
        switch (kind) {
          case BUFFER -> gl.createBuffer();
          case VERTEX_ARRAY -> gl.createVertexArray();
          case TEXTURE -> gl.createTexture();
          case SAMPLER -> gl.createSampler();
          case RENDERBUFFER -> gl.createRenderbuffer();
          case FRAMEBUFFER -> gl.createFramebuffer();
          case PROGRAM -> gl.createProgram();
        });
  }

  @Override
  public void delete(Kind kind, int object) {
    if (object == 0) {
      return;
    }
    switch (kind) {
      case BUFFER -> gl.deleteBuffer(objects.get(object));
      case VERTEX_ARRAY -> gl.deleteVertexArray(objects.get(object));
      case TEXTURE -> gl.deleteTexture(objects.get(object));
      case SAMPLER -> gl.deleteSampler(objects.get(object));
      case RENDERBUFFER -> gl.deleteRenderbuffer(objects.get(object));
      case FRAMEBUFFER -> gl.deleteFramebuffer(objects.get(object));
      case PROGRAM -> deleteProgram(object);
    }
    objects.remove(object);
  }

  @Override
  public void bindBuffer(int target, int buffer) {
    gl.bindBuffer(target, objects.get(buffer));
  }

  @Override
  public void bindUniformBuffer(int binding, int buffer) {
    gl.bindBufferBase(GL_UNIFORM_BUFFER, binding, objects.get(buffer));
  }

  @Override
  public void staticBufferData(int target, float[] data) {
    gl.bufferData(target, Float32Array.copyFromJavaArray(data), STATIC_DRAW);
  }

  @Override
  public void staticBufferData(int target, int[] data) {
    gl.bufferData(target, Int32Array.copyFromJavaArray(data), STATIC_DRAW);
  }

  @Override
  public void streamBufferData(int target, FloatBuffer data) {
    stream(target, Float32Array.fromJavaBuffer(data), data);
  }

  @Override
  public void streamBufferData(int target, IntBuffer data) {
    stream(target, Int32Array.fromJavaBuffer(data), data);
  }

  @Override
  public void streamBufferData(int target, ByteBuffer data) {
    stream(target, Uint8Array.fromJavaBuffer(data), data);
  }

  @Override
  public void bindVertexArray(int vertexArray) {
    gl.bindVertexArray(objects.get(vertexArray));
  }

  @Override
  public void floatAttribute(int location, int size, int stride, int offset, int divisor) {
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, size, GL_FLOAT, false, stride, offset);
    gl.vertexAttribDivisor(location, divisor);
  }

  @Override
  public void intAttribute(int location, int offset) {
    gl.enableVertexAttribArray(location);
    gl.vertexAttribIPointer(location, 1, INT, 0, offset);
    gl.vertexAttribDivisor(location, 1);
  }

  @Override
  public void drawElements(int mode, int count) {
    gl.drawElements(mode, count, GL_UNSIGNED_INT, 0);
  }

  @Override
  public void drawElementsInstanced(int mode, int count, int offset, int instances) {
    gl.drawElementsInstanced(mode, count, GL_UNSIGNED_INT, offset, instances);
  }

  @Override
  public void bindTexture(int unit, int target, int texture) {
    gl.activeTexture(TEXTURE0 + unit);
    gl.bindTexture(target, objects.get(texture));
  }

  @Override
  public void texParameter(int target, int name, int value) {
    gl.texParameteri(target, name, value);
  }

  @Override
  public void texImage2D(
      int target, int level, int internalFormat, int width, int height, int format, int type) {
    gl.texImage2D(target, level, internalFormat, width, height, 0, format, type, NO_PIXELS);
    hasAllocated = true;
  }

  @Override
  public void texImage3D(
      int internalFormat, int width, int height, int layers, int format, int type) {
    gl.texImage3D(
        GL_TEXTURE_2D_ARRAY, 0, internalFormat, width, height, layers, 0, format, type, NO_PIXELS);
    hasAllocated = true;
  }

  @Override
  public void texSubImage2D(int x, int y, int width, int height, int format, ByteBuffer pixels) {
    int length = width * height * (format == GL_RED ? 1 : 4);
    gl.texSubImage2D(
        GL_TEXTURE_2D,
        0,
        x,
        y,
        width,
        height,
        format,
        GL_UNSIGNED_BYTE,
        bytesOf(pixels, length),
        0);
  }

  @Override
  public void texSubImage2D(int x, int y, int width, int height, FloatBuffer rgba) {
    gl.texSubImage2D(
        GL_TEXTURE_2D,
        0,
        x,
        y,
        width,
        height,
        GL_RGBA,
        GL_FLOAT,
        Float32Array.fromJavaBuffer(rgba),
        rgba.position());
  }

  @Override
  public void generateMipmap(int target) {
    gl.generateMipmap(target);
  }

  @Override
  public void bindSampler(int unit, int sampler) {
    gl.bindSampler(unit, objects.get(sampler));
  }

  @Override
  public void samplerParameter(int sampler, int name, int value) {
    gl.samplerParameteri(objects.get(sampler), name, value);
  }

  @Override
  public void bindFramebuffer(int target, int framebuffer) {
    gl.bindFramebuffer(target, objects.get(framebuffer));
  }

  @Override
  public void attachRenderbuffer(
      int attachment, int renderbuffer, int internalFormat, int width, int height, int samples) {
    gl.bindRenderbuffer(RENDERBUFFER, objects.get(renderbuffer));
    gl.renderbufferStorageMultisample(RENDERBUFFER, samples, internalFormat, width, height);
    gl.framebufferRenderbuffer(GL_FRAMEBUFFER, attachment, RENDERBUFFER, objects.get(renderbuffer));
    hasAllocated = true;
  }

  @Override
  public void framebufferTexture2D(int attachment, int textureTarget, int texture, int level) {
    gl.framebufferTexture2D(GL_FRAMEBUFFER, attachment, textureTarget, objects.get(texture), level);
  }

  @Override
  public void framebufferTextureLayer(int attachment, int texture, int layer) {
    gl.framebufferTextureLayer(GL_FRAMEBUFFER, attachment, objects.get(texture), 0, layer);
  }

  @Override
  public void disableColorBuffer() {
    gl.drawBuffers(noColorBuffer);
    gl.readBuffer(NONE);
  }

  @Override
  public boolean isFramebufferComplete() {
    return gl.checkFramebufferStatus(GL_FRAMEBUFFER) == FRAMEBUFFER_COMPLETE || gl.isContextLost();
  }

  @Override
  public void blitFramebuffer(int width, int height, int mask) {
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, mask, GL_NEAREST);
  }

  @Override
  public byte[] readPixels(int width, int height) {
    Uint8Array read = new Uint8Array(4 * width * height);
    gl.readPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, read);
    byte[] bottomUp = new Int8Array(read.getBuffer()).copyToJavaArray();
    byte[] rgb = new byte[3 * width * height];
    for (int y = 0, to = 0; y < height; y++) {
      for (int x = 0, from = 4 * width * (height - 1 - y); x < width; x++, from += 4) {
        rgb[to++] = bottomUp[from];
        rgb[to++] = bottomUp[from + 1];
        rgb[to++] = bottomUp[from + 2];
      }
    }
    return rgb;
  }

  @Override
  public void viewport(int width, int height) {
    gl.viewport(0, 0, width, height);
  }

  @Override
  public void scissor(int x, int y, int width, int height) {
    gl.scissor(x, y, width, height);
  }

  @Override
  public void clear(int mask) {
    gl.clear(mask);
  }

  @Override
  public void setEnabled(int capability, boolean enabled) {
    if (capability != GL_DEPTH_CLAMP || capabilities.hasDepthClamp()) {
      state.setEnabled(capability, enabled);
    }
  }

  @Override
  public void depthFunc(int function) {
    state.depthFunc(function);
  }

  @Override
  public void depthMask(boolean writes) {
    state.depthMask(writes);
  }

  @Override
  public void blendFuncSeparate(int sourceRgb, int targetRgb, int sourceAlpha, int targetAlpha) {
    state.blendFuncSeparate(sourceRgb, targetRgb, sourceAlpha, targetAlpha);
  }

  @Override
  public void frontFace(int winding) {
    state.frontFace(winding);
  }

  @Override
  public void link(int program, String vertex, String fragment) {
    WebGLProgram linked = objects.get(program);
    WebGLShader fragmentShader = attach(linked, FRAGMENT_SHADER, fragment);
    WebGLShader vertexShader = attach(linked, VERTEX_SHADER, vertex);
    gl.linkProgram(linked);
    // Each question waits for the compiler, so the shaders are asked only after a failure.
    if (!gl.getProgramParameterb(linked, LINK_STATUS) && !gl.isContextLost()) {
      throw new Program.BuildException(
          gl.getShaderInfoLog(fragmentShader)
              + gl.getShaderInfoLog(vertexShader)
              + gl.getProgramInfoLog(linked));
    }
  }

  @Override
  public void useProgram(int program) {
    if (program != programInUse) {
      programInUse = program;
      gl.useProgram(objects.get(program));
    }
  }

  @Override
  public void uniformBlockBinding(int program, String block, int binding) {
    int index = gl.getUniformBlockIndex(objects.get(program), block);
    if (index != INVALID_INDEX) {
      gl.uniformBlockBinding(objects.get(program), index, binding);
    }
  }

  @Override
  public int uniformLocation(int program, String name) {
    WebGLUniformLocation found = gl.getUniformLocation(objects.get(program), name);
    if (found == null) {
      return -1;
    }
    int location = objects.add(found);
    locationsByProgram.computeIfAbsent(program, key -> new ArrayList<>()).add(location);
    return location;
  }

  @Override
  public void uniform1i(int location, int value) {
    if (location >= 0) {
      gl.uniform1i(objects.get(location), value);
    }
  }

  @Override
  public void uniform4f(int location, float x, float y, float z, float w) {
    if (location >= 0) {
      gl.uniform4f(objects.get(location), x, y, z, w);
    }
  }

  @Override
  public void uniform4fv(int location, float[] values) {
    if (location < 0) {
      return;
    }
    uniforms.put(0, values);
    // Growing the WebAssembly memory empties every view of it.
    if (uniformsView.getLength() == 0) {
      uniformsView = Float32Array.fromJavaBuffer(uniforms);
    }
    gl.uniform4fv(objects.get(location), uniformsView, 0, values.length);
  }

  private void stream(int target, ArrayBufferView whole, Buffer data) {
    // A length of 0 would mean all that follows.
    if (data.hasRemaining()) {
      gl.bufferData(target, whole, STREAM_DRAW, data.position(), data.remaining());
    }
  }

  /** Pixels may be on the heap too, since direct memory is scarce here. */
  private static Uint8Array bytesOf(ByteBuffer pixels, int length) {
    if (pixels.isDirect()) {
      Uint8Array whole = Uint8Array.fromJavaBuffer(pixels);
      return new Uint8Array(whole.getBuffer(), whole.getByteOffset() + pixels.position(), length);
    }
    byte[] copy = new byte[length];
    pixels.get(pixels.position(), copy);
    return new Uint8Array(Int8Array.copyFromJavaArray(copy).getBuffer());
  }

  private WebGLShader attach(WebGLProgram program, int stage, String source) {
    WebGLShader shader = gl.createShader(stage);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
    return shader;
  }

  private void deleteProgram(int program) {
    gl.deleteProgram(objects.get(program));
    locationsByProgram.getOrDefault(program, List.of()).forEach(objects::remove);
    locationsByProgram.remove(program);
    programInUse = program == programInUse ? 0 : programInUse;
  }
}
