package dev.trunnion.physics;

import static java.util.Objects.requireNonNull;

import dev.trunnion.physics.internal.collision.Broadphase;
import dev.trunnion.physics.internal.collision.ColliderInstance;
import dev.trunnion.physics.internal.collision.CollisionGeometry;
import dev.trunnion.physics.internal.collision.Convex;
import dev.trunnion.physics.internal.collision.OneWayFilter;
import dev.trunnion.physics.internal.collision.Pose;
import dev.trunnion.physics.internal.collision.ShapeBaker;
import dev.trunnion.physics.internal.collision.ShapeInstance;
import dev.trunnion.physics.internal.collision.ShapeQuery;
import dev.trunnion.physics.internal.solver.Solver;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3d;

/**
 * Steps the dynamic bodies: sends their changes to the {@link Solver}, runs it, reads the results
 * back, and does continuous collision detection (CCD) for a solver that has none.
 */
final class DynamicsSystem {
  /**
   * CCD sweeps a shape at this share of its size, so that what it slides along does not stop it.
   */
  private static final double SWEPT_SCALE = 0.9;

  private final BodySystem bodies;
  private final JointSystem joints;
  private final Broadphase broadphase;
  private final Solver solver;
  private final Solver.ContactFilter filter;
  private final ShapeQuery query;
  private final OneWayFilter oneWay = new OneWayFilter();
  private final Vector3d gravity = new Vector3d();
  private final Pose start = new Pose();
  private final Vector3d direction = new Vector3d();

  DynamicsSystem(
      BodySystem bodies,
      JointSystem joints,
      Broadphase broadphase,
      Solver solver,
      Solver.ContactFilter filter) {
    this.bodies = bodies;
    this.joints = joints;
    this.broadphase = broadphase;
    this.solver = solver;
    this.filter = filter;
    query = new ShapeQuery(broadphase);
  }

  /** Runs one fixed step. The last argument is {@link Solver#step}'s. */
  void step(double seconds, PhysicsSettings settings, boolean hasSpecialContacts) {
    List<DynamicBody> all = bodies.dynamic;
    boolean gravityChanged = !gravity.equals(settings.gravity());
    gravity.set(settings.gravity());

    solver.reserve(all.size());
    for (int i = 0; i < all.size(); i++) {
      DynamicBody body = all.get(i);
      body.dropThrough.advance(seconds, body.current.position.y);
      update(body, gravityChanged);
    }
    joints.prepare(seconds, gravity);
    for (int i = 0; i < all.size(); i++) {
      DynamicBody body = all.get(i);
      if (body.binding != null && body.rigid.forces.isPending) {
        body.binding.applyForces(seconds);
      }
    }
    if (solver.step(seconds, settings.solverIterations(), hasSpecialContacts)) {
      for (int i = 0; i < all.size(); i++) {
        readBack(all.get(i));
      }
      joints.readBack();
    }
  }

  private void update(DynamicBody body, boolean gravityChanged) {
    SolverBinding binding = body.binding;
    if (binding != null
        && !(body.shapesDirty || body.poseDirty || body.settingsDirty || gravityChanged)) {
      return;
    } else if (!(body.current.position.lengthSquared()
        < ShapeBaker.MAX_DISTANCE * ShapeBaker.MAX_DISTANCE)) {
      body.removeFromSolver();
      return;
    } else if (binding == null
        || body.shapesDirty
        || binding.mass != body.rigid.mass()
        || !binding.ignores.equals(body.rigid.ignores())) {
      body.removeFromSolver();
      body.colliders.forEach(broadphase::update);
      if (!body.rigid.ignores().isEmpty()) {
        solver.enablePairFilter();
      }
      binding = new SolverBinding(body, solver);
      body.binding = binding;
      body.settingsDirty = true;
    } else if (body.poseDirty) {
      solver.wakeNeighbours(binding.solverBody);
      binding.applyPose();
    }
    if (body.settingsDirty || gravityChanged) {
      binding.applySettings(gravity);
    }
    body.shapesDirty = false;
    body.poseDirty = false;
    body.settingsDirty = false;
  }

  private void readBack(DynamicBody body) {
    SolverBinding binding = body.binding;
    if (binding == null) {
      body.isAwakeOutsideSolver = false;
    } else if (binding.solverBody.hasMoved()) {
      bodies.startMove(body);
      binding.readBack();
      if (body.rigid.isContinuous() && !solver.sweepsBodies()) {
        sweepToFirstHit(body, binding);
      }
    }
  }

  /**
   * Moves a fast body back to its first time of impact. The solver finds that contact in the next
   * step.
   */
  private void sweepToFirstHit(DynamicBody body, SolverBinding binding) {
    double whole = body.current.position.sub(body.previous.position, direction).length();
    double travel = whole;
    direction.normalize();
    for (ShapeInstance shape : binding.shapes) {
      CollisionGeometry geometry = requireNonNull(shape.geometryInSolver);
      double core = geometry.half().get(geometry.half().minComponent()) / 2;
      if (whole > core) {
        broadphase.updateDirty();

        Predicate<ColliderInstance> stops =
            collider -> !collider.isTrigger && filter.canCollide(shape.collider, collider);
        Predicate<ShapeInstance> isPassed =
            other ->
                other.isOneWay && !oneWay.stops(other, other.pose, shape.collider, geometry, start);
        start.compose(body.previous, shape.poseInBody);
        query
            .with(geometry, start)
            .skipping(isPassed)
            .narrowphase
            .setShape(((Convex) geometry).scaled(SWEPT_SCALE), geometry.half());
        travel = query.cast(direction, travel, false, stops) ? query.distance : travel;
        // A corner that is already in a wall hides it from that cast, but the core stays outside.
        query.with(new CollisionGeometry.Capsule(new Vector3d(core)), start).skipping(isPassed);
        travel = query.cast(direction, travel, true, stops) ? query.distance : travel;
      }
    }
    if (travel < whole) {
      body.previous.position.fma(travel, direction, body.current.position);
      binding.applyPose();
    }
  }
}
