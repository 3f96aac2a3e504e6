package dev.trunnion.physics.internal.collision;

import static java.util.Objects.requireNonNull;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Decides whether a one-way platform collides with a convex shape. It does if the shape is above
 * the plane of the platform's nearest top face. A contact's normal could not tell: on a seam, that
 * of a shape which is passing through points up too. It is reused, by one thread at a time.
 */
public final class OneWayFilter {
  /** A shape may have sunk so many metres into a platform, as into one that rises to meet it. */
  public static final double MAX_DEPTH = 0.1;

  /** A face that is steeper than about 60 degrees is a side. */
  private static final double MIN_UP = 0.49;

  /** The ray that finds a face starts this far above it, and this share inwards from its edge. */
  private static final double RAY_HEIGHT = 0.05;

  private static final double INSET = 1e-4;
  private static final Vector3dc DOWN = new Vector3d(0, -1, 0);

  private final ConvexQuery probe = new ConvexQuery();
  private final Vector3d lowest = new Vector3d();

  /** Returns whether a platform stops a collider's convex geometry, given a pose for each. */
  public boolean stops(
      ShapeInstance platform,
      Pose platformPose,
      ColliderInstance mover,
      CollisionGeometry geometry,
      Pose pose) {
    if ((mover.body != null && mover.body.dropThrough.isActive())
        || !findTopFace(requireNonNull(platform.geometry), platformPose, pose.position)) {
      return false;
    }
    Convex convex = (Convex) geometry;
    convex.support(pose.rotation.transformInverseUnit(probe.normal, lowest).negate(), lowest);
    double height =
        pose.toWorld(lowest, lowest).sub(probe.point).dot(probe.normal) - convex.convexRadius();
    Vector3dc half = geometry.half();
    return height >= -Math.min(MAX_DEPTH, half.get(half.minComponent()) / 2);
  }

  /** Leaves the face's plane in the probe. */
  private boolean findTopFace(CollisionGeometry platform, Pose at, Vector3dc from) {
    probe.pose.position.set(from);
    double reach = from.distance(at.position) + platform.half().length();
    if (!probe.isWithin(platform, at, reach) || probe.distance <= 0) {
      return false;
    }
    probe.point.lerp(at.position, INSET, probe.pose.position).add(0, RAY_HEIGHT, 0);
    return probe.cast(platform, at, DOWN, 2 * RAY_HEIGHT, false) && probe.normal.y >= MIN_UP;
  }
}
