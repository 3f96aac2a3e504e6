package dev.trunnion.render.internal.scene;

import dev.trunnion.display.Quality;
import dev.trunnion.display.internal.DisplayState;
import dev.trunnion.render.Environment;
import dev.trunnion.scene.Scene;

/**
 * What a {@link Quality} preset allows the renderer.
 *
 * @param maxMsaa the most samples a pixel; where that turns a scene's MSAA off, FXAA stands in
 * @param ambientOcclusionSlices how many directions it searches around a pixel, or 0 for off
 * @param shadowResolution multiplies the sides of shadow maps; a power of two, at most 1
 * @param lodBias multiplies the size on screen by which a level of detail is chosen; at most 1
 */
public record QualityLimits(
    double maxRenderScale,
    int maxMsaa,
    int ambientOcclusionSlices,
    boolean allowsBloom,
    double shadowResolution,
    double lodBias) {
  private static final QualityLimits LOW = new QualityLimits(0.75, 1, 0, false, 0.5, 0.5);
  private static final QualityLimits MEDIUM = new QualityLimits(1, 2, 1, true, 1, 0.75);
  private static final QualityLimits HIGH =
      new QualityLimits(Double.POSITIVE_INFINITY, Integer.MAX_VALUE, 2, true, 1, 1);

  /** Returns the limits of this frame. A world that nothing plays has none. */
  public static QualityLimits of(RenderScene scene) {
    Scene playing = scene.playing;
    DisplayState display = playing == null ? null : playing.findApi(DisplayState.class);
    return switch (display == null ? Quality.HIGH : display.quality) {
      case LOW -> LOW;
      case MEDIUM -> MEDIUM;
      case HIGH -> HIGH;
    };
  }

  public double renderScale(Environment asked) {
    return Math.min(asked.renderScale(), maxRenderScale);
  }

  public int msaa(Environment asked) {
    return Math.min(asked.msaa(), maxMsaa);
  }

  public boolean hasFxaa(Environment asked) {
    return asked.isFxaa() || (asked.msaa() > 1 && maxMsaa == 1);
  }

  public double bloom(Environment asked) {
    return allowsBloom ? asked.bloom() : 0;
  }
}
