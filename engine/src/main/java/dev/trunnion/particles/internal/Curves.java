package dev.trunnion.particles.internal;

import dev.trunnion.particles.ParticleEffect;
import dev.trunnion.particles.ParticleEffect.Stop;
import dev.trunnion.schema.Color;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Vector4d;

/**
 * Evaluates piecewise linear curves and gradients, whose keys may be in any order. They are level
 * before the first key and after the last, and 1 throughout with none.
 */
public final class Curves {
  private static final ToDoubleFunction<ParticleEffect.Key> KEY_AT = ParticleEffect.Key::at;
  private static final ToDoubleFunction<Stop> STOP_AT = Stop::at;

  private Curves() {}

  public static double valueAt(List<ParticleEffect.Key> curve, double at) {
    if (curve.isEmpty()) {
      return 1;
    }
    ParticleEffect.Key from = before(curve, KEY_AT, at);
    ParticleEffect.Key to = after(curve, KEY_AT, at);
    return lerp(from.value(), to.value(), from.at(), to.at(), at);
  }

  /** Returns a colour in sRGB, with its alpha. */
  public static Vector4d colorAt(List<Stop> gradient, double at, Vector4d dest) {
    if (gradient.isEmpty()) {
      return dest.set(1);
    }
    Stop from = before(gradient, STOP_AT, at);
    Stop to = after(gradient, STOP_AT, at);
    Color first = from.color();
    Color second = to.color();
    return dest.set(
        lerp(first.red(), second.red(), from.at(), to.at(), at),
        lerp(first.green(), second.green(), from.at(), to.at(), at),
        lerp(first.blue(), second.blue(), from.at(), to.at(), at),
        lerp(first.alpha(), second.alpha(), from.at(), to.at(), at));
  }

  /** Returns where the first key of either comes after a place, or infinity if none does. */
  public static double nextKey(List<ParticleEffect.Key> curve, List<Stop> gradient, double at) {
    return Math.min(nextKey(curve, KEY_AT, at), nextKey(gradient, STOP_AT, at));
  }

  private static <T> double nextKey(List<T> keys, ToDoubleFunction<T> placeOf, double at) {
    double place = keys.isEmpty() ? at : placeOf.applyAsDouble(after(keys, placeOf, at));
    return place > at ? place : Double.POSITIVE_INFINITY;
  }

  /** Returns the last key at or before a place, or else the first of all. */
  private static <T> T before(List<T> keys, ToDoubleFunction<T> placeOf, double at) {
    int index = indexBefore(keys, placeOf, at);
    return keys.get(index >= 0 ? index : Math.max(indexAfter(keys, placeOf, at), 0));
  }

  /** Returns the first key after a place, or else the last of all. */
  private static <T> T after(List<T> keys, ToDoubleFunction<T> placeOf, double at) {
    int index = indexAfter(keys, placeOf, at);
    return keys.get(index >= 0 ? index : Math.max(indexBefore(keys, placeOf, at), 0));
  }

  private static <T> int indexBefore(List<T> keys, ToDoubleFunction<T> placeOf, double at) {
    int found = -1;
    double latest = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < keys.size(); i++) {
      double place = placeOf.applyAsDouble(keys.get(i));
      if (place <= at && place >= latest) {
        found = i;
        latest = place;
      }
    }
    return found;
  }

  private static <T> int indexAfter(List<T> keys, ToDoubleFunction<T> placeOf, double at) {
    int found = -1;
    double earliest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < keys.size(); i++) {
      double place = placeOf.applyAsDouble(keys.get(i));
      if (place > at && place < earliest) {
        found = i;
        earliest = place;
      }
    }
    return found;
  }

  private static double lerp(double from, double to, double start, double end, double at) {
    return start == end ? from : from + (to - from) * (at - start) / (end - start);
  }
}
