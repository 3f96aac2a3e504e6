package dev.trunnion.render.internal.view;

import dev.trunnion.render.internal.scene.Batch;
import dev.trunnion.render.internal.scene.RenderScene;
import java.util.Arrays;
import org.joml.Vector3dc;

/**
 * Chooses a level of detail for each visible instance: the coarsest whose error, as seen from a
 * camera or a light, is within a tolerance.
 */
public final class LodSelector {
  /** The error that a camera allows, in pixels. */
  private static final double CAMERA_PIXELS = 1;

  /** A camera turns to a coarser level only once its error is within this share of that. */
  private static final double CAMERA_HYSTERESIS = 0.8;

  /** A shadow map's error is in its texels, and well within its bias. */
  private static final double SHADOW_TEXELS = 0.5;

  private byte[] levels = new byte[0];

  /** The tolerance in metres. For a perspective, that is at a distance of one metre. */
  private double tolerance;

  private boolean isPerspective;
  private double hysteresis = 1;
  private boolean hasToleranceChanged;

  /** Sets the tolerance by a camera's pixels. A bias below 1 gives coarser levels. */
  void fitCamera(View view, double bias) {
    hysteresis = CAMERA_HYSTERESIS;
    setTolerance(CAMERA_PIXELS / bias * 2 * view.halfHeight() / view.height, !view.orthographic);
  }

  /**
   * Sets the tolerance by a shadow map's texels. The camera plays no part in it, so its moves leave
   * a cached map valid.
   */
  public void fitShadowMap(double texel, boolean isPerspective) {
    setTolerance(SHADOW_TEXELS * texel, isPerspective);
  }

  /** Follows an update of a visibility set, and returns whether any instance's level changed. */
  public boolean select(VisibilitySet visible, Vector3dc eye, RenderScene scene) {
    if (!scene.batches.haveLods() || !(visible.hasChanged || hasToleranceChanged)) {
      return false;
    }
    hasToleranceChanged = false;
    levels = levels.length < scene.end() ? Arrays.copyOf(levels, 2 * scene.end()) : levels;
    boolean changed = false;
    for (int slot = visible.next(0); slot >= 0; slot = visible.next(slot + 1)) {
      double[] errors = scene.batchAt(slot).lodErrors;
      if (errors.length > 0) {
        double metres = tolerance * (isPerspective ? scene.bounds.distance(slot, eye) : 1);
        int level = choose(errors, levels[slot], metres / scene.at(slot).lodScale);
        changed |= level != levels[slot];
        levels[slot] = (byte) level;
      }
    }
    return changed;
  }

  /** Returns an instance's level, where 0 is the full mesh. */
  int levelOf(int slot, Batch batch) {
    return slot < levels.length ? Math.min(levels[slot], batch.lodErrors.length) : 0;
  }

  private int choose(double[] errors, int last, double allowed) {
    int level = Math.min(last, errors.length);
    while (level > 0 && errors[level - 1] > allowed) {
      level--;
    }
    while (level < errors.length && errors[level] <= hysteresis * allowed) {
      level++;
    }
    return level;
  }

  private void setTolerance(double tolerance, boolean isPerspective) {
    hasToleranceChanged |= tolerance != this.tolerance;
    this.tolerance = tolerance;
    this.isPerspective = isPerspective;
  }
}
