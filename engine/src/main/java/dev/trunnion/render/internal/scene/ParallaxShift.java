package dev.trunnion.render.internal.scene;

import dev.trunnion.render.Parallax;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.Transform;
import dev.trunnion.world.internal.EnabledComponents;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** How far the camera that is drawing moves what is on or below a {@link Parallax}. */
public final class ParallaxShift {
  /** The camera's x and y, or NaN for a view that shows objects where they are. */
  private double eyeX = Double.NaN;

  private double eyeY = Double.NaN;

  /** The metres that a shift is a multiple of, or 0. */
  private double step;

  static boolean appliesTo(GameObject object) {
    for (GameObject each = object; each != null; each = each.parent()) {
      if (EnabledComponents.enabledOn(each, Parallax.class) != null) {
        return true;
      }
    }
    return false;
  }

  /** Sets the camera, and returns whether that has changed. */
  boolean set(@Nullable Vector3dc eye, double step) {
    double x = eye == null ? Double.NaN : eye.x();
    double y = eye == null ? Double.NaN : eye.y();
    boolean isSame =
        Double.compare(x, eyeX) == 0 && Double.compare(y, eyeY) == 0 && step == this.step;
    eyeX = x;
    eyeY = y;
    this.step = step;
    return !isSame;
  }

  /** Fills {@code dest} with an object's shift. */
  public Vector3d of(GameObject object, Vector3d dest) {
    if (Double.isNaN(eyeX)) {
      return dest.zero();
    }
    double factorX = 1;
    double factorY = 1;
    GameObject frame = null;
    for (GameObject each = object; each != null; each = each.parent()) {
      Parallax parallax = EnabledComponents.enabledOn(each, Parallax.class);
      if (parallax != null) {
        factorX *= parallax.factor().x();
        factorY *= parallax.factor().y();
        frame = each.parent();
      }
    }
    if (frame != null && frame.hasComponent(Transform.class)) {
      frame.transform().worldPosition(dest);
    } else {
      dest.zero();
    }
    return dest.set(
        snap((eyeX - dest.x) * (1 - factorX)), snap((eyeY - dest.y) * (1 - factorY)), 0);
  }

  private double snap(double metres) {
    return step > 0 ? Math.floor(metres / step + 0.5) * step : metres;
  }
}
