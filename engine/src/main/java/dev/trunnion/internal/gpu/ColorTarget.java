package dev.trunnion.internal.gpu;

import static org.lwjgl.opengl.GL41C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL41C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_COMPONENT24;
import static org.lwjgl.opengl.GL41C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER_SRGB;
import static org.lwjgl.opengl.GL41C.GL_MAX_SAMPLES;
import static org.lwjgl.opengl.GL41C.GL_NEAREST;
import static org.lwjgl.opengl.GL41C.GL_PACK_ALIGNMENT;
import static org.lwjgl.opengl.GL41C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL41C.GL_RGB;
import static org.lwjgl.opengl.GL41C.GL_SRGB8_ALPHA8;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL41C.glBindFramebuffer;
import static org.lwjgl.opengl.GL41C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL41C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL41C.glCheckFramebufferStatus;
import static org.lwjgl.opengl.GL41C.glClear;
import static org.lwjgl.opengl.GL41C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL41C.glDeleteRenderbuffers;
import static org.lwjgl.opengl.GL41C.glDisable;
import static org.lwjgl.opengl.GL41C.glEnable;
import static org.lwjgl.opengl.GL41C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL41C.glGenFramebuffers;
import static org.lwjgl.opengl.GL41C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL41C.glGetInteger;
import static org.lwjgl.opengl.GL41C.glPixelStorei;
import static org.lwjgl.opengl.GL41C.glReadPixels;
import static org.lwjgl.opengl.GL41C.glRenderbufferStorageMultisample;
import static org.lwjgl.opengl.GL41C.glViewport;

import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;

/** A multisampled sRGB picture with depth, to draw into and then show or read. */
public final class ColorTarget implements AutoCloseable {
  private static final int SAMPLES = 4;

  private final int width;
  private final int height;
  private final int drawn = glGenFramebuffers();
  private final int resolved = glGenFramebuffers();
  private final int[] storage = new int[3];

  public ColorTarget(int width, int height) {
    this.width = width;
    this.height = height;
    int samples = Math.min(SAMPLES, glGetInteger(GL_MAX_SAMPLES));
    glGenRenderbuffers(storage);
    attach(resolved, GL_COLOR_ATTACHMENT0, storage[0], GL_SRGB8_ALPHA8, 0);
    attach(drawn, GL_COLOR_ATTACHMENT0, storage[1], GL_SRGB8_ALPHA8, samples);
    attach(drawn, GL_DEPTH_ATTACHMENT, storage[2], GL_DEPTH_COMPONENT24, samples);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
      close();
      throw new GraphicsException(
          "this graphics driver cannot draw "
              + width
              + "x"
              + height
              + " pixels; choose a smaller size");
    }
  }

  public boolean hasSize(int width, int height) {
    return this.width == width && this.height == height;
  }

  /** Directs drawing here, with the depth cleared. Shaders write linear colour. */
  public void begin() {
    glBindFramebuffer(GL_FRAMEBUFFER, drawn);
    glViewport(0, 0, width, height);
    glEnable(GL_FRAMEBUFFER_SRGB);
    glClear(GL_DEPTH_BUFFER_BIT);
  }

  /** Copies the picture to the window. */
  public void present() {
    resolve();
    glDisable(GL_FRAMEBUFFER_SRGB);
    copy(resolved, 0);
  }

  /** Returns the picture as RGB bytes, from the top row down. */
  public byte[] read() {
    resolve();
    int row = width * 3;
    byte[] pixels = new byte[row * height];
    ByteBuffer bottomUp = MemoryUtil.memAlloc(pixels.length);
    try {
      glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved);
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
  public void close() {
    glDeleteFramebuffers(new int[] {drawn, resolved});
    glDeleteRenderbuffers(storage);
  }

  private void resolve() {
    copy(drawn, resolved);
  }

  private void copy(int from, int to) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  }

  private void attach(int framebuffer, int point, int renderbuffer, int format, int samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, renderbuffer);
  }
}
