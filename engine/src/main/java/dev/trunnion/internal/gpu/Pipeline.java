package dev.trunnion.internal.gpu;

import static org.lwjgl.opengl.GL41C.GL_BLEND;
import static org.lwjgl.opengl.GL41C.GL_CCW;
import static org.lwjgl.opengl.GL41C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL41C.GL_CW;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_CLAMP;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL41C.GL_LEQUAL;
import static org.lwjgl.opengl.GL41C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL41C.GL_SRC_ALPHA;
import static org.lwjgl.opengl.GL41C.glBlendFunc;
import static org.lwjgl.opengl.GL41C.glDepthFunc;
import static org.lwjgl.opengl.GL41C.glDepthMask;
import static org.lwjgl.opengl.GL41C.glDisable;
import static org.lwjgl.opengl.GL41C.glEnable;
import static org.lwjgl.opengl.GL41C.glFrontFace;

/** The fixed-function state of each kind of pass. */
public enum Pipeline {
  /** Depth only. What lies before the near plane is flattened onto it, and so still casts. */
  SHADOW,

  OPAQUE,

  /** Blended over what is there, and tested against its depth without changing it. */
  BLENDED;

  public void apply() {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(this != BLENDED);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    toggle(GL_BLEND, this == BLENDED);
    toggle(GL_DEPTH_CLAMP, this == SHADOW);
  }

  /** Says which faces to draw. A mirror turns the winding of the front faces around. */
  public static void faces(boolean bothSides, boolean mirrored) {
    toggle(GL_CULL_FACE, !bothSides);
    glFrontFace(mirrored ? GL_CW : GL_CCW);
  }

  private static void toggle(int capability, boolean on) {
    if (on) {
      glEnable(capability);
    } else {
      glDisable(capability);
    }
  }
}
