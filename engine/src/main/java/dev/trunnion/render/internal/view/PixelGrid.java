package dev.trunnion.render.internal.view;

import dev.trunnion.render.Camera;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/** The zoom and the snapping of a pixel-perfect camera, which drawing and picking share. */
public final class PixelGrid {
  /** Keeps a zoom that is whole but for rounding from falling to the one below. */
  private static final double ROUNDING = 1e-9;

  private PixelGrid() {}

  /** Returns the metres across a pixel of a camera's picture, or 0 if it is not pixel-perfect. */
  public static double metresPerPixel(Camera camera, int height) {
    if (camera.pixelsPerUnit() == 0 || camera.projection() != Camera.Projection.ORTHOGRAPHIC) {
      return 0;
    }
    double zoom = height / (2 * camera.orthoSize() * camera.pixelsPerUnit());
    return 1 / (Math.max(Math.floor(zoom + ROUNDING), 1) * camera.pixelsPerUnit());
  }

  /** Fills {@code dest} with where a camera draws from, so that its pixels lie on the world's. */
  public static Vector3d eyeOf(
      Camera camera, Quaterniondc rotation, int width, int height, Vector3d dest) {
    camera.transform().worldPosition(dest);
    double pixel = metresPerPixel(camera, height);
    if (pixel == 0) {
      return dest;
    }
    rotation.transformInverse(dest);
    return rotation.transform(
        dest.set(snap(dest.x, pixel, width), snap(dest.y, pixel, height), dest.z));
  }

  /** The middle of an odd number of pixels is the middle of one of them. */
  private static double snap(double metres, double pixel, int pixels) {
    return (Math.floor(metres / pixel + 0.5) + (pixels % 2) / 2.0) * pixel;
  }
}
