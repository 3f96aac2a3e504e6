package dev.trunnion.physics.internal.portable;

import static java.util.Objects.requireNonNull;

import dev.trunnion.physics.internal.collision.Broadphase;
import dev.trunnion.physics.internal.collision.ColliderInstance;
import dev.trunnion.physics.internal.collision.ConvexQuery;
import dev.trunnion.physics.internal.collision.OneWayFilter;
import dev.trunnion.physics.internal.collision.ShapeBaker;
import dev.trunnion.physics.internal.collision.ShapeInstance;
import dev.trunnion.physics.internal.collision.ShapeQuery;
import dev.trunnion.physics.internal.solver.Solver;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the centre of each dynamic shape from crossing a static surface. Speculative contacts stop
 * nearly everything. This catches what they cannot foresee: a body that is struck or set spinning
 * within a step, or pressed by a far heavier one.
 */
final class TunnellingGuard {
  /** A centre is put back this share of its shape's inner radius in front of the surface. */
  private static final double CLEARANCE = 0.1;

  /** After so many surfaces, as in a corner, a body stays where it began. */
  private static final int MAX_SURFACES = 3;

  /** It also does if its locks leave less than this of the normal's squared length. */
  private static final double MIN_FREEDOM = 0.01;

  private final ShapeQuery query;
  private final Predicate<ColliderInstance> stops;
  private final Predicate<ShapeInstance> isSkipped;
  private final OneWayFilter oneWay = new OneWayFilter();
  private final Vector3d from = new Vector3d();
  private final Vector3d to = new Vector3d();
  private final Vector3d direction = new Vector3d();
  private @Nullable ShapeProxy guarded;

  TunnellingGuard(Broadphase broadphase, Solver.ContactFilter filter, PairFinder pairs) {
    query = new ShapeQuery(broadphase);
    stops =
        other ->
            PairFinder.isSolidAndStatic(other)
                && filter.keepsContact(requireNonNull(guarded).instance.collider, other);
    isSkipped = other -> pairs.isMoving(other) || isPassedThrough(other);
  }

  /** Comes after a body's step. */
  void check(PortableBody body) {
    int surfaces = 0;
    for (int i = 0; i < body.shapes.size(); i++) {
      ShapeProxy shape = body.shapes.get(i);
      if (!hasCrossed(body, shape)) {
        continue;
      }
      double freedom = query.normal.mul(body.freeAxes, direction).lengthSquared();
      if (++surfaces > MAX_SURFACES || freedom < MIN_FREEDOM) {
        body.setPose(body.start);
        return;
      }
      double depth = to.sub(query.point).dot(query.normal);
      double clearance = CLEARANCE * shape.innerRadius + ShapeBaker.MIN_SIZE;
      // The shortest move on its free axes that takes it one metre off the surface.
      direction.div(freedom);
      body.motion.pose.position.fma(clearance - depth, direction);
      Vector3d velocity = body.motion.velocity;
      velocity.fma(Math.max(-velocity.dot(query.normal), 0), direction);
      i = -1;
    }
  }

  private boolean isPassedThrough(ShapeInstance other) {
    ShapeProxy shape = requireNonNull(guarded);
    return other.isOneWay
        && !oneWay.stops(other, other.pose, shape.instance.collider, shape.geometry, shape.pose);
  }

  private boolean hasCrossed(PortableBody body, ShapeProxy shape) {
    body.start.toWorld(shape.placement.position, from);
    double distance = body.motion.pose.toWorld(shape.placement.position, to).distance(from);
    if (distance == 0
        || (distance > ShapeProxy.MAX_TRAVEL && !body.isContinuous)
        || 2 * distance < shape.innerRadius - shape.manifolds.penetration()) {
      return false;
    }
    guarded = shape;
    return query
        .with(ConvexQuery.POINT, from)
        .skipping(isSkipped)
        .cast(to.sub(from, direction).div(distance), distance, false, stops);
  }
}
