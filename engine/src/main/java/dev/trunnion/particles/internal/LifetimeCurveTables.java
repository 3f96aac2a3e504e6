package dev.trunnion.particles.internal;

import dev.trunnion.model.internal.Srgb;
import dev.trunnion.particles.ParticleEffect;
import java.util.List;
import org.joml.Vector4d;

/**
 * An effect's size, colour and spin curves, baked into look-up tables by a particle's normalized
 * age.
 */
final class LifetimeCurveTables {
  static final int STEPS = 256;

  final float[] sizes = new float[STEPS + 1];

  /** Linear, with alpha. */
  final float[] colors = new float[4 * (STEPS + 1)];

  /** The sum of the spin's curve so far, so that an angle needs no state. */
  private final float[] spinIntegrals = new float[STEPS + 1];

  final ParticleEffect effect;
  private final List<ParticleEffect.Key> sizeCurve;
  private final List<ParticleEffect.Key> spinCurve;
  private final List<ParticleEffect.Stop> gradient;

  LifetimeCurveTables(ParticleEffect effect) {
    this.effect = effect;
    sizeCurve = effect.sizeOverLife();
    spinCurve = effect.spinOverLife();
    gradient = effect.colorOverLife();
    Vector4d color = new Vector4d();
    for (int step = 0; step <= STEPS; step++) {
      double age = (double) step / STEPS;
      sizes[step] = (float) Curves.valueAt(sizeCurve, age);
      spinIntegrals[step] =
          step == 0
              ? 0
              : (float) (spinIntegrals[step - 1] + Curves.valueAt(spinCurve, age) / STEPS);
      Curves.colorAt(gradient, age, color);
      colors[4 * step] = (float) Srgb.toLinear(color.x);
      colors[4 * step + 1] = (float) Srgb.toLinear(color.y);
      colors[4 * step + 2] = (float) Srgb.toLinear(color.z);
      colors[4 * step + 3] = (float) Math.min(color.w, 1);
    }
  }

  /**
   * Returns whether these are still an effect's curves. Its setters replace a curve's whole list.
   */
  @SuppressWarnings(
      "ReferenceEquality") // This is asked in every frame, and the lists never change.
  boolean isCurrentFor(ParticleEffect other) {
    return other == effect
        && other.sizeOverLife() == sizeCurve
        && other.spinOverLife() == spinCurve
        && other.colorOverLife() == gradient;
  }

  double spinIntegralAt(double age) {
    int step = Math.min((int) (age * STEPS), STEPS - 1);
    return spinIntegrals[step]
        + (spinIntegrals[step + 1] - spinIntegrals[step]) * (age * STEPS - step);
  }
}
