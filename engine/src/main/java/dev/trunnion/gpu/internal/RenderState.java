package dev.trunnion.gpu.internal;

import static dev.trunnion.gpu.internal.Gl.GL;
import static dev.trunnion.gpu.internal.GlConstants.GL_BLEND;
import static dev.trunnion.gpu.internal.GlConstants.GL_CCW;
import static dev.trunnion.gpu.internal.GlConstants.GL_CULL_FACE;
import static dev.trunnion.gpu.internal.GlConstants.GL_CW;
import static dev.trunnion.gpu.internal.GlConstants.GL_DEPTH_CLAMP;
import static dev.trunnion.gpu.internal.GlConstants.GL_DEPTH_TEST;
import static dev.trunnion.gpu.internal.GlConstants.GL_GREATER;
import static dev.trunnion.gpu.internal.GlConstants.GL_LEQUAL;
import static dev.trunnion.gpu.internal.GlConstants.GL_ONE;
import static dev.trunnion.gpu.internal.GlConstants.GL_ONE_MINUS_SRC_ALPHA;
import static dev.trunnion.gpu.internal.GlConstants.GL_SRC_ALPHA;
import static dev.trunnion.gpu.internal.GlConstants.GL_ZERO;

/** The depth and blend state of each kind of drawing. */
public enum RenderState {
  /**
   * For shadow casters. What lies before the near plane is clamped onto it, and so still casts. A
   * back end that has no depth clamp leaves that to the shader.
   */
  DEPTH_CLAMPED,
  OPAQUE,
  /**
   * Alpha-blended and depth-tested. The target's alpha moves towards 1, so the pixel is tone
   * mapped.
   */
  BLENDED,
  /** The same, but the target's alpha moves towards 0, so the colour is not tone mapped. */
  BLENDED_UNLIT,
  /** Depth-tested, with premultiplied colours. The target's alpha moves towards 1. */
  BLENDED_PREMULTIPLIED,
  /** Depth-tested, and added to the target in proportion to its alpha. */
  ADDITIVE,
  /** For a full-screen pass that replaces the target: no depth test and no blending. */
  COPY,
  /** For a full-screen pass that adds to the target. */
  ADD,
  /** For 2D drawing: premultiplied colours over the target, with no depth test. */
  PREMULTIPLIED;

  public void apply() {
    boolean blends =
        this == BLENDED
            || this == BLENDED_UNLIT
            || this == BLENDED_PREMULTIPLIED
            || this == ADDITIVE;
    GL.setEnabled(GL_DEPTH_TEST, this != COPY && this != ADD && this != PREMULTIPLIED);
    GL.setEnabled(GL_DEPTH_CLAMP, this == DEPTH_CLAMPED);
    GL.setEnabled(GL_BLEND, blends || this == ADD || this == PREMULTIPLIED);
    GL.depthFunc(GL_LEQUAL);
    GL.depthMask(!blends);
    if (this == ADDITIVE) {
      GL.blendFuncSeparate(GL_SRC_ALPHA, GL_ONE, GL_ZERO, GL_ONE);
    } else if (blends) {
      GL.blendFuncSeparate(
          this == BLENDED_PREMULTIPLIED ? GL_ONE : GL_SRC_ALPHA,
          GL_ONE_MINUS_SRC_ALPHA,
          this == BLENDED_UNLIT ? GL_ZERO : GL_ONE,
          GL_ONE_MINUS_SRC_ALPHA);
    } else {
      int kept = this == PREMULTIPLIED ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE;
      GL.blendFuncSeparate(GL_ONE, kept, GL_ONE, kept);
    }
    setFaceCulling(true, false);
  }

  /** Passes just the samples that the depth test would fail, until the next {@link #apply}. */
  public static void reverseDepthTest() {
    GL.depthFunc(GL_GREATER);
  }

  /** Sets back-face culling. A mirroring transform reverses the winding of the front faces. */
  public static void setFaceCulling(boolean bothSides, boolean mirrored) {
    GL.setEnabled(GL_CULL_FACE, !bothSides);
    GL.frontFace(mirrored ? GL_CW : GL_CCW);
  }
}
