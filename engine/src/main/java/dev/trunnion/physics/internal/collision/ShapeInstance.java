package dev.trunnion.physics.internal.collision;

import static java.util.Objects.requireNonNull;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** One shape of a collider, with its baked geometry and its world pose. */
public final class ShapeInstance {
  public final ColliderInstance collider;
  public final ShapeBaker baker;
  public final Pose pose = new Pose();

  /** Whether it stops only what comes from above. */
  public final boolean isOneWay;

  /** Tells it from its collider's other shapes, for as long as it lasts. */
  public int number;

  /** Its place in its collider's list. */
  int index;

  /** Null while it has no size. */
  public @Nullable CollisionGeometry geometry;

  /** Its id and its leaf in the {@link Broadphase}. */
  int id;

  int leaf = DynamicAabbTree.NONE;

  /** If its body is dynamic: the geometry that the solver has, and its pose in the body's frame. */
  public @Nullable CollisionGeometry geometryInSolver;

  public final Pose poseInBody = new Pose();

  ShapeInstance(ColliderInstance collider, ShapeBaker baker, boolean isOneWay) {
    this.collider = collider;
    this.baker = baker;
    this.isOneWay = isOneWay;
  }

  public boolean isInBroadphase() {
    return leaf != DynamicAabbTree.NONE;
  }

  public Vector3d aabbHalfSize(Vector3d dest) {
    return pose.aabbHalfSize(requireNonNull(geometry).half(), dest);
  }
}
