package dev.trunnion.physics.internal.collision;

import static java.util.Objects.requireNonNull;

import dev.trunnion.physics.Hit;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Shape casts and overlap tests of one convex shape against the whole {@link Broadphase}. It is
 * reused and not reentrant: one query must end before the next begins.
 */
public final class ShapeQuery {
  public final ConvexQuery narrowphase = new ConvexQuery();

  /** The result of the last cast that hit. */
  public final Vector3d point = new Vector3d();

  public final Vector3d normal = new Vector3d();
  public double distance;
  public boolean isBackFace;
  private @Nullable ShapeInstance hitShape;

  private final Broadphase broadphase;
  private final Vector3d half = new Vector3d();
  private final Vector3d castDirection = new Vector3d();
  private final DynamicAabbTree.Visitor caster = this::castAt;
  private final DynamicAabbTree.Visitor overlapper = this::overlapWith;
  private Predicate<ColliderInstance> filter = collider -> true;
  private @Nullable Predicate<ShapeInstance> skipped;
  private Consumer<ShapeInstance> action = shape -> {};
  private boolean stopsInside;
  private boolean ignoresOneWay;
  private double gap;

  public ShapeQuery(Broadphase broadphase) {
    this.broadphase = broadphase;
  }

  /** Leaves one-way platforms out of all that follows. */
  public ShapeQuery ignoringOneWay() {
    ignoresOneWay = true;
    return this;
  }

  public ShapeQuery with(CollisionGeometry geometry, Pose pose) {
    narrowphase.setShape((Convex) geometry, geometry.half()).pose.set(pose);
    skipped = null;
    return this;
  }

  public ShapeQuery with(CollisionGeometry geometry, Vector3dc position) {
    narrowphase.setShape((Convex) geometry, geometry.half()).pose.rotation.identity();
    narrowphase.pose.position.set(position);
    skipped = null;
    return this;
  }

  /** Skips single shapes until the next {@code with}. A filter skips whole colliders. */
  public ShapeQuery skipping(Predicate<ShapeInstance> skipped) {
    this.skipped = skipped;
    return this;
  }

  /** Sweeps the shape along a unit direction, and returns whether it hits anything. */
  public boolean cast(
      Vector3dc direction, double limit, boolean stopsInside, Predicate<ColliderInstance> filter) {
    this.filter = filter;
    this.stopsInside = stopsInside;
    hitShape = null;
    broadphase.tree.sweep(
        narrowphase.pose.position,
        narrowphase.aabbHalfSize(half),
        castDirection.set(direction),
        limit,
        caster);
    return hitShape != null;
  }

  public ShapeInstance hitShape() {
    return requireNonNull(hitShape);
  }

  public Hit hit() {
    ColliderInstance collider = hitShape().collider;
    return new Hit(
        collider.object,
        collider.bodyObject(),
        new Vector3d(point),
        new Vector3d(normal),
        distance);
  }

  public List<Hit> castAll(Vector3dc direction, double limit, Predicate<ColliderInstance> filter) {
    this.filter = filter;
    stopsInside = false;
    Map<ColliderInstance, Hit> nearest =
        new TreeMap<>(Comparator.comparingLong(collider -> collider.serial));
    broadphase.tree.sweep(
        narrowphase.pose.position,
        narrowphase.aabbHalfSize(half),
        castDirection.set(direction),
        limit,
        (item, same) -> {
          hitShape = null;
          castAt(item, limit);
          if (hitShape != null) {
            nearest.merge(
                hitShape.collider,
                hit(),
                BinaryOperator.minBy(Comparator.comparingDouble(Hit::distance)));
          }
          return limit;
        });
    return nearest.values().stream().sorted(Comparator.comparingDouble(Hit::distance)).toList();
  }

  /**
   * Calls an action for each shape within a gap. Meanwhile {@link #narrowphase} holds that contact.
   */
  public void overlap(
      double gap, Predicate<ColliderInstance> filter, Consumer<ShapeInstance> action) {
    this.gap = gap;
    this.filter = filter;
    this.action = action;
    double spare = Math.max(gap, 0);
    broadphase.tree.overlap(
        narrowphase.pose.position,
        narrowphase.aabbHalfSize(half).add(spare, spare, spare),
        overlapper);
  }

  private boolean isTested(ShapeInstance shape) {
    return !(ignoresOneWay && shape.isOneWay)
        && filter.test(shape.collider)
        && (skipped == null || !skipped.test(shape));
  }

  private double castAt(int item, double limit) {
    ShapeInstance shape = broadphase.shapes.get(item);
    if (!isTested(shape)
        || !narrowphase.cast(
            requireNonNull(shape.geometry), shape.pose, castDirection, limit, stopsInside)) {
      return limit;
    }
    hitShape = shape;
    point.set(narrowphase.point);
    normal.set(narrowphase.normal);
    distance = narrowphase.distance;
    isBackFace = narrowphase.isBackFace;
    return distance;
  }

  private double overlapWith(int item, double limit) {
    ShapeInstance shape = broadphase.shapes.get(item);
    if (isTested(shape) && narrowphase.isWithin(requireNonNull(shape.geometry), shape.pose, gap)) {
      action.accept(shape);
    }
    return limit;
  }
}
