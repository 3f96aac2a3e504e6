package dev.trunnion.ui.internal.layout;

import static java.util.Objects.requireNonNull;

import dev.trunnion.render.Camera;
import dev.trunnion.render.Viewport;
import dev.trunnion.render.internal.view.CameraSet;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Matrix3x2d;
import org.joml.Matrix4x3d;
import org.joml.Quaterniond;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Converts between a window's pixels and the boxes of a layout. With no viewport, it knows only
 * those on the screen.
 */
public final class HitTester {
  private final LayoutTree layout;
  private final @Nullable Viewport viewport;
  private final Matrix3x2d inverse = new Matrix3x2d();
  private final Vector2d local = new Vector2d();
  private final Vector2d onPlane = new Vector2d();
  private final Vector3d point = new Vector3d();
  private final Vector3d rayDirection = new Vector3d();
  private final Quaterniond facing = new Quaterniond();
  private final Matrix4x3d plane = new Matrix4x3d();
  private final CameraSet cameras;
  private final Vector2d projected = new Vector2d();
  private @Nullable Camera heldView;

  public HitTester(LayoutTree layout, @Nullable Viewport viewport) {
    this.layout = layout;
    this.viewport = viewport;
    cameras = new CameraSet(layout.world);
  }

  /** Keeps {@link #toLocal} to the view at a pixel, so that a drag may leave it; or lets go. */
  public void holdViewAt(@Nullable Vector2dc pixel) {
    heldView = pixel == null ? null : viewAt(pixel);
  }

  /**
   * Returns the topmost wanted box at a pixel: on the screen, or else in the world, as the view
   * there and its overlays show it.
   */
  public @Nullable LayoutNode boxAt(Vector2dc pixel, Predicate<LayoutNode> wanted) {
    LayoutNode found = topmost(layout.all, false, pixel, wanted);
    Camera view = found == null ? viewAt(pixel) : null;
    if (view == null) {
      return found;
    }
    List<Camera> overlays = cameras.refresh().overlays;
    for (int i = overlays.size() - 1; i >= 0 && found == null; i--) {
      Camera overlay = overlays.get(i);
      found = cameras.baseOf(overlay) == view ? nearest(overlay, pixel, wanted) : null;
    }
    return found != null ? found : nearest(view, pixel, wanted);
  }

  /**
   * Returns the point of a box's local space at a pixel, even outside it; or null if the pixel's
   * ray misses its plane.
   */
  public @Nullable Vector2d toLocal(LayoutNode box, Vector2dc pixel, Vector2d dest) {
    if (box.isInWorld()) {
      Camera view = heldView != null && heldView.isAlive() ? heldView : viewAt(pixel);
      Camera camera = view == null ? null : cameraOf(box.root, view);
      if (camera == null || !(castOnto(box.root, camera, pixel) > 0)) {
        return null;
      }
    }
    box.transform.invert(inverse).transformPosition(box.isInWorld() ? onPlane : pixel, dest);
    return dest.isFinite() ? dest : null;
  }

  /**
   * Returns the pixel at a point of a box, given in shares of its size; or null if no camera has it
   * in front. Of several views, the first in which that pixel lies is taken.
   */
  public @Nullable Vector2d pixelOf(LayoutNode box, double x, double y, Vector2d dest) {
    box.transform.transformPosition(dest.set(x * box.width(), y * box.height()));
    if (!box.isInWorld()) {
      return dest;
    }
    onPlane.set(dest);
    List<Camera> views = cameras.refresh().onScreen;
    boolean isFound = false;
    for (int i = 0; i < views.size(); i++) {
      Camera camera = cameraOf(box.root, views.get(i));
      if (camera != null && project(box.root, camera)) {
        if (viewAt(projected) == views.get(i)) {
          return dest.set(projected);
        } else if (!isFound) {
          dest.set(projected);
          isFound = true;
        }
      }
    }
    return isFound ? dest : null;
  }

  /** A pixel outside the window counts as the primary camera's. */
  private @Nullable Camera viewAt(Vector2dc pixel) {
    if (viewport == null) {
      return null;
    }
    boolean isInWindow =
        pixel.x() >= 0
            && pixel.y() >= 0
            && pixel.x() < viewport.width()
            && pixel.y() < viewport.height();
    return isInWindow ? viewport.cameraAt(pixel) : viewport.camera();
  }

  /** Returns the topmost of a view and its overlays that draws a root, or null. */
  private @Nullable Camera cameraOf(LayoutNode root, Camera view) {
    List<Camera> overlays = cameras.refresh().overlays;
    for (int i = overlays.size() - 1; i >= 0; i--) {
      if (cameras.baseOf(overlays.get(i)) == view && draws(overlays.get(i), root)) {
        return overlays.get(i);
      }
    }
    return draws(view, root) ? view : null;
  }

  private boolean draws(Camera camera, LayoutNode root) {
    return viewport != null
        && root.node.isAlive()
        && viewport.draws(camera, root.node.gameObject());
  }

  private @Nullable LayoutNode nearest(
      Camera camera, Vector2dc pixel, Predicate<LayoutNode> wanted) {
    LayoutNode found = null;
    double nearest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < layout.roots.size(); i++) {
      LayoutNode root = layout.roots.get(i);
      double distance = root.isInWorld() && draws(camera, root) ? castOnto(root, camera, pixel) : 0;
      LayoutNode hit =
          distance > 0 && distance <= nearest
              ? topmost(root.descendants, true, onPlane, wanted)
              : null;
      found = hit != null ? hit : found;
      nearest = hit != null ? distance : nearest;
    }
    return found;
  }

  /** Sets {@code projected} to the pixel of {@code onPlane}, and returns whether that is ahead. */
  private boolean project(LayoutNode root, Camera camera) {
    root.plane(camera.transform().worldRotation(facing), plane)
        .transformPosition(point.set(onPlane, 0));
    requireNonNull(viewport).worldToScreen(camera, point, point);
    projected.set(point.x, point.y);
    return point.z > 0;
  }

  /** Sets {@code onPlane} to where a pixel's ray meets a root's plane, and returns the distance. */
  private double castOnto(LayoutNode root, Camera camera, Vector2dc pixel) {
    requireNonNull(viewport).screenToRay(camera, pixel, point, rayDirection);
    root.plane(camera.transform().worldRotation(facing), plane).invert();
    plane.transformPosition(point);
    plane.transformDirection(rayDirection);
    double distance = -point.z / rayDirection.z;
    onPlane.set(point.x + distance * rayDirection.x, point.y + distance * rayDirection.y);
    return distance;
  }

  private @Nullable LayoutNode topmost(
      List<LayoutNode> among, boolean inWorld, Vector2dc at, Predicate<LayoutNode> wanted) {
    for (int i = among.size() - 1; i >= 0; i--) {
      LayoutNode box = among.get(i);
      if (box.isInWorld() == inWorld
          && box.opacity > 0
          && wanted.test(box)
          && contains(box, at, 0)
          && !isClipped(box, at)) {
        return box;
      }
    }
    return null;
  }

  private boolean isClipped(LayoutNode box, Vector2dc at) {
    for (LayoutNode above = box.parent; above != null; above = above.parent) {
      if (above.clips() && !contains(above, at, above.style.cornerRadius)) {
        return true;
      }
    }
    return false;
  }

  private boolean contains(LayoutNode box, Vector2dc at, double cornerRadius) {
    box.transform.invert(inverse).transformPosition(at, local);
    if (!(local.x >= 0 && local.y >= 0 && local.x < box.width() && local.y < box.height())) {
      return false;
    }
    double radius = Math.min(cornerRadius, Math.min(box.width(), box.height()) / 2);
    double x = Math.max(radius - Math.min(local.x, box.width() - local.x), 0);
    double y = Math.max(radius - Math.min(local.y, box.height() - local.y), 0);
    return x * x + y * y <= radius * radius;
  }
}
