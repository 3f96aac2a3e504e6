package dev.trunnion.physics.internal.portable;

import static dev.trunnion.physics.internal.portable.ManifoldCache.ANCHOR;
import static dev.trunnion.physics.internal.portable.ManifoldCache.FEATURE;
import static dev.trunnion.physics.internal.portable.ManifoldCache.FRICTION_IMPULSE;
import static dev.trunnion.physics.internal.portable.ManifoldCache.IMPULSE;
import static dev.trunnion.physics.internal.portable.ManifoldCache.NORMAL;
import static dev.trunnion.physics.internal.portable.ManifoldCache.ON_OTHER;
import static dev.trunnion.physics.internal.portable.ManifoldCache.SEPARATION;
import static dev.trunnion.physics.internal.portable.ManifoldCache.TWIST_IMPULSE;

import dev.trunnion.physics.internal.collision.ColliderInstance;
import dev.trunnion.physics.internal.collision.OneWayFilter;
import dev.trunnion.physics.internal.manifold.Manifold;
import dev.trunnion.physics.internal.manifold.ManifoldFinder;
import dev.trunnion.physics.internal.solver.Solver;
import java.util.List;
import org.joml.Vector3d;

/**
 * Makes a dynamic shape's manifolds for a step, and hands them the impulses of the last step's for
 * warm starting. Each thread has one.
 */
final class Narrowphase {
  /** A manifold goes on from the last step's if its normal has turned less than this cosine. */
  private static final double SAME_MANIFOLD = 0.9;

  /** A point goes on from one that was within this share of the shape's radius. */
  private static final double SAME_POINT = 0.25;

  private final Solver.ContactFilter filter;
  private final ManifoldFinder finder = new ManifoldFinder();
  private final OneWayFilter oneWay = new OneWayFilter();
  private final ManifoldCache found = new ManifoldCache();
  private final Vector3d travel = new Vector3d();
  private final Vector3d normal = new Vector3d();
  private final Vector3d anchor = new Vector3d();
  private final Vector3d scratch = new Vector3d();

  Narrowphase(Solver.ContactFilter filter) {
    this.filter = filter;
  }

  /** Returns whether two dynamic shapes may touch in this step. */
  boolean mayTouch(ShapeProxy one, ShapeProxy other, double seconds) {
    // In the same order as for their manifold, so that the answers agree.
    ShapeProxy shape = one.key > other.key ? one : other;
    finder.begin(shape.geometry, shape.pose);
    test(shape, 0, shape == one ? other : one, seconds);
    return !finder.finish().isEmpty();
  }

  void collide(ShapeProxy shape, double seconds) {
    if (canKeepManifolds(shape)) {
      return;
    }
    finder.begin(shape.geometry, shape.pose);
    for (int i = 0; i < shape.neighbours.size(); i++) {
      ShapeProxy other = shape.neighbours.get(i);
      if (shape.overlaps(other.centre, other.half)
          && isOwnPair(shape, other)
          && !passesThrough(shape, other)) {
        test(shape, i, other, seconds);
      }
    }
    List<Manifold> manifolds = finder.finish();
    for (int i = 0; i < manifolds.size(); i++) {
      store(shape, manifolds.get(i));
    }
    shape.manifolds.moveFrom(found);
  }

  /**
   * The solver keeps their separations up to date, and among steady shapes nothing else changes.
   */
  private boolean canKeepManifolds(ShapeProxy shape) {
    boolean isSteady = shape.isSteady();
    for (int i = 0; isSteady && i < shape.manifolds.count(); i++) {
      isSteady = shape.manifolds.other(i).isSteady();
    }
    for (int i = 0; isSteady && i < shape.neighbours.size(); i++) {
      ShapeProxy other = shape.neighbours.get(i);
      isSteady =
          other.isSteady()
              || !(shape.overlaps(other.centre, other.half) && isOwnPair(shape, other));
    }
    return isSteady;
  }

  private boolean isOwnPair(ShapeProxy shape, ShapeProxy other) {
    if (other.body != null) {
      return other.key < shape.key && other.body.isAwake();
    }
    ColliderInstance collider = other.instance.collider;
    return !other.isRemoved
        && (collider.body == null || filter.keepsContact(shape.instance.collider, collider));
  }

  private boolean passesThrough(ShapeProxy shape, ShapeProxy other) {
    return other.instance.isOneWay
        && !oneWay.stops(
            other.instance, other.pose, shape.instance.collider, shape.geometry, shape.pose);
  }

  private void test(ShapeProxy shape, int number, ShapeProxy other, double seconds) {
    shape.motion.velocity.sub(other.motion.velocity, travel);
    double margin = Math.max(shape.margin, other.margin) + shape.spinTravel + other.spinTravel;
    if (other.isMoving) {
      // A turning platform can be far larger than the shape, so only its speed here counts.
      travel.add(shape.pose.position.sub(other.pose.position, scratch).cross(other.motion.spin));
      margin += Math.min(other.motion.spin.length() * seconds, 1) * shape.geometry.half().length();
    }
    travel.mul(seconds);
    if (!isContinuous(shape) && !isContinuous(other)) {
      PortableBody.cap(travel, ShapeProxy.MAX_TRAVEL);
    }
    ManifoldCache last = shape.manifolds;
    int first = last.firstWith(other);
    normal.zero();
    if (first < last.count()) {
      last.get(ManifoldCache.at(first) + NORMAL, normal);
    }
    finder.add(number, other.geometry, other.pose, other.body == null, travel, margin, normal);
  }

  private static boolean isContinuous(ShapeProxy shape) {
    return shape.body != null && shape.body.isContinuous;
  }

  private void store(ShapeProxy shape, Manifold manifold) {
    ShapeProxy other = shape.neighbours.get(manifold.other);
    int index = found.add(other, manifold.count());
    found.set(
        ManifoldCache.at(index) + NORMAL,
        shape.pose.rotation.transformUnit(manifold.normal, normal));
    for (int i = 0; i < manifold.count(); i++) {
      Manifold.Point point = manifold.point(i);
      int at = ManifoldCache.at(index, i);
      found.set(
          at + ANCHOR, shape.pose.toWorld(point.onShape, anchor).sub(shape.motion.pose.position));
      found.set(at + ON_OTHER, shape.pose.toWorld(point.onOther, scratch));
      found.data[at + SEPARATION] = point.separation;
      found.data[at + FEATURE] = point.feature;
    }

    ManifoldCache last = shape.manifolds;
    int best = -1;
    double closest = SAME_MANIFOLD;
    for (int old = last.firstWith(other); last.isWith(old, other); old++) {
      double alignment = last.get(ManifoldCache.at(old) + NORMAL, scratch).dot(normal);
      if (alignment > closest) {
        closest = alignment;
        best = old;
      }
    }
    if (best >= 0) {
      inherit(last, best, index, SAME_POINT * shape.geometry.half().length());
    }
  }

  /** Moves an old manifold's impulses to a new one, so that no two can inherit them. */
  private void inherit(ManifoldCache last, int old, int index, double reach) {
    int from = ManifoldCache.at(old);
    for (int field = FRICTION_IMPULSE; field <= TWIST_IMPULSE; field++) {
      found.data[ManifoldCache.at(index) + field] = last.data[from + field];
      last.data[from + field] = 0;
    }
    for (int i = 0; i < last.pointCount(old); i++) {
      int point = ManifoldCache.at(old, i);
      int heir = last.data[point + IMPULSE] > 0 ? match(last, point, index, reach) : -1;
      if (heir >= 0) {
        found.data[heir + IMPULSE] += last.data[point + IMPULSE];
        last.data[point + IMPULSE] = 0;
      }
    }
  }

  /**
   * Returns the new point with an old one's feature, or else the nearest, or -1. A corner that
   * crosses the edge of the face beneath becomes another feature in nearly the same place.
   */
  private int match(ManifoldCache last, int point, int index, double reach) {
    last.get(point + ANCHOR, anchor);
    int nearest = -1;
    double least = reach * reach;
    for (int i = 0; i < found.pointCount(index); i++) {
      int at = ManifoldCache.at(index, i);
      double squared = found.get(at + ANCHOR, scratch).distanceSquared(anchor);
      if (found.data[at + FEATURE] == last.data[point + FEATURE] && squared < reach * reach) {
        return at;
      } else if (squared < least) {
        least = squared;
        nearest = at;
      }
    }
    return nearest;
  }
}
