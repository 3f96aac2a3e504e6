package dev.trunnion.display;

/**
 * A graphics quality preset, for a settings screen. It limits what a scene's render settings cost,
 * and changes only the picture: neither those settings nor the game.
 */
public enum Quality {
  /**
   * At most three quarters of the resolution, FXAA in place of MSAA, no ambient occlusion or bloom,
   * shadows of half the resolution, and coarser levels of detail.
   */
  LOW,
  /**
   * At most the full resolution and 2 samples a pixel, ambient occlusion from fewer samples, and
   * somewhat coarser levels of detail.
   */
  MEDIUM,
  /** Exactly what the scene asks for. */
  HIGH
}
