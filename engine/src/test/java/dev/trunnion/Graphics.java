package dev.trunnion;

import dev.trunnion.internal.gpu.GraphicsException;
import dev.trunnion.internal.platform.GlContext;
import org.junit.jupiter.api.Assumptions;

/** Skips a test where there is no OpenGL. */
public final class Graphics {
  private Graphics() {}

  public static GlContext openOrSkip() {
    try {
      return GlContext.offScreen();
    } catch (GraphicsException e) {
      return Assumptions.abort(e.getMessage());
    }
  }
}
