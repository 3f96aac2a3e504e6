package dev.trunnion.render;

import dev.trunnion.model.internal.Limits;
import dev.trunnion.world.Query;
import dev.trunnion.world.Ray;
import dev.trunnion.world.Transform;
import dev.trunnion.world.World;
import org.joml.Quaterniond;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * The picture that the game is drawn into: its size, its camera, and the way between its pixels and
 * the world. Get it with {@code api(Viewport.class)}. With no window it has the size that one
 * would.
 *
 * <p>Pixels count from the top left, as the mouse's position does.
 */
public final class Viewport {
  private final Query<Camera> cameras;
  private int width;
  private int height;

  Viewport(World world, int width, int height) {
    cameras = world.query(Camera.class).with(Transform.class);
    setSize(width, height);
  }

  /** Returns the width in pixels. */
  public int width() {
    return width;
  }

  /** Returns the height in pixels. */
  public int height() {
    return height;
  }

  /** Says what size the picture has. A window does so before each frame; a test may. */
  public void setSize(int width, int height) {
    Limits.positive(this, "a viewport's size", Math.min(width, height));
    this.width = width;
    this.height = height;
  }

  /** Returns the camera that draws: the first enabled one on an active object, or null. */
  public @Nullable Camera camera() {
    return cameras.first();
  }

  /**
   * Returns the ray of all that is drawn at a pixel. It starts level with the camera.
   *
   * @throws IllegalStateException if there is no camera
   */
  public Ray screenToRay(double x, double y) {
    Camera camera = requireCamera();
    double unit = unitsPerPixel(camera);
    Quaterniond rotation = camera.transform().worldRotation();
    Vector3d across =
        rotation.transform(new Vector3d((x - width / 2.0) * unit, (height / 2.0 - y) * unit, 0));
    Vector3d forward = rotation.transform(new Vector3d(0, 0, -1));
    Vector3d eye = camera.transform().worldPosition();
    return isFlat(camera) ? new Ray(eye.add(across), forward) : new Ray(eye, forward.add(across));
  }

  /** Returns the ray of all that is drawn at a pixel, such as the mouse's. */
  public Ray screenToRay(Vector2dc pixel) {
    return screenToRay(pixel.x(), pixel.y());
  }

  /**
   * Returns the pixel of a point as x and y, and its metres ahead of the camera as z. Where z is
   * not positive the point is behind the camera, and is not drawn.
   *
   * @throws IllegalStateException if there is no camera
   */
  public Vector3d worldToScreen(Vector3dc point) {
    Camera camera = requireCamera();
    Vector3d seen =
        camera
            .transform()
            .worldRotation()
            .transformInverse(point.sub(camera.transform().worldPosition(), new Vector3d()));
    double unit = unitsPerPixel(camera) * (isFlat(camera) ? 1 : Math.max(Math.abs(seen.z), 1e-12));
    return seen.set(width / 2.0 + seen.x / unit, height / 2.0 - seen.y / unit, -seen.z);
  }

  /** For a perspective, that is at one metre. */
  private double unitsPerPixel(Camera camera) {
    return 2
        * (isFlat(camera) ? camera.orthoSize() : StrictMath.tan(Math.toRadians(camera.fov()) / 2))
        / height;
  }

  private static boolean isFlat(Camera camera) {
    return camera.projection() == Camera.Projection.ORTHOGRAPHIC;
  }

  private Camera requireCamera() {
    Camera camera = camera();
    if (camera == null) {
      throw new IllegalStateException("the scene has no enabled Camera on an active object");
    }
    return camera;
  }
}
