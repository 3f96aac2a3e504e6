package dev.trunnion.physics;

import static java.util.Objects.requireNonNull;

import dev.trunnion.physics.internal.collision.Pose;
import dev.trunnion.physics.internal.collision.ShapeInstance;
import dev.trunnion.physics.internal.collision.VolumeIntegrals;
import dev.trunnion.physics.internal.solver.MassProperties;
import dev.trunnion.physics.internal.solver.Solver;
import dev.trunnion.physics.internal.solver.SolverBody;
import dev.trunnion.world.GameObject;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Binds a {@link DynamicBody} to its {@link SolverBody}: it computes the mass properties, and
 * converts between the object's pose and that of the centre of mass. It is made anew when the
 * shapes or the mass change.
 */
final class SolverBinding {

  final DynamicBody body;
  final Solver solver;
  final SolverBody solverBody;
  final List<ShapeInstance> shapes;

  final double mass;
  final List<@Nullable GameObject> ignores;

  /** The pose of the centre of mass in the body's frame. */
  final Pose centreInBody = new Pose();

  private final boolean isCentred;
  private final Pose scratch = new Pose();
  private final Pose bodyInCentre = new Pose();

  private final SolverBody.Loads loads;

  /** Adds a body to the solver. Its shapes must be where its Transform is. */
  SolverBinding(DynamicBody body, Solver solver) {
    this.solver = solver;
    this.body = body;
    mass = body.rigid.mass();
    ignores = body.rigid.ignores();
    loads = new SolverBody.Loads(body.rigid.forces.force, new Vector3d(), new Vector3d());
    shapes =
        body.colliders.stream()
            .filter(collider -> !collider.isTrigger)
            .flatMap(collider -> collider.shapes.stream())
            .filter(shape -> shape.geometry != null)
            .toList();
    List<VolumeIntegrals> solids =
        shapes.stream().map(shape -> solver.integralsOf(requireNonNull(shape.geometry))).toList();
    shapes.forEach(shape -> shape.poseInBody.relativeTo(body.displayed, shape.pose));
    shapes.forEach(shape -> shape.geometryInSolver = shape.geometry);
    MassProperties inertia =
        new MassProperties(solids, shapes.stream().map(shape -> shape.poseInBody).toList());
    centreInBody.set(inertia.centre);
    bodyInCentre.relativeTo(centreInBody, new Pose());
    isCentred = centreInBody.isNear(new Pose(), 1e-12);
    List<Pose> poses =
        shapes.stream()
            .map(shape -> new Pose().relativeTo(centreInBody, shape.poseInBody))
            .toList();
    solverBody =
        solver.addBody(
            new SolverBody.Definition(
                body.serial, shapes, poses, mass, inertia.moments.mul(mass), centre()));
  }

  void remove() {
    solver.removeBody(solverBody);
  }

  void applySettings(Vector3dc gravity) {
    RigidBody rigid = body.rigid;
    double outOfPlane = rigid.isPlanar() ? 0 : 1;
    solverBody.configure(
        new SolverBody.Settings(
            gravity.mul(rigid.gravityScale(), new Vector3d()),
            rigid.linearDamping(),
            rigid.angularDamping(),
            rigid.lockedPosition().others().mul(1, 1, outOfPlane),
            rigid.lockedRotation().others().mul(outOfPlane, outOfPlane, 1),
            rigid.canSleep(),
            rigid.isContinuous()));
    rigid.forces.isPending = true;
  }

  /** Teleports the solver's body to the current pose. */
  void applyPose() {
    solverBody.setPose(centre());
  }

  /** Gives the solver the velocities, and the accumulated forces and impulses. */
  void applyForces(double seconds) {
    RigidBody rigid = body.rigid;
    ForceAccumulator forces = rigid.forces;
    Vector3dc centre = solverBody.pose().position;
    forces.forcesAtPoints.about(centre, loads.torque());
    forces.impulsesAtPoints.about(centre, loads.angularImpulse());
    solverBody.setMotion(rigid.velocity, rigid.angularVelocity, loads, seconds);
    forces.clear();
    if (forces.wantsSleep) {
      forces.wantsSleep = false;
      solverBody.sleep();
    }
  }

  /** Copies the result of a step to the body and its component. */
  void readBack() {
    body.rigid.velocity.set(solverBody.velocity());
    body.rigid.angularVelocity.set(solverBody.angularVelocity());
    if (solverBody.hasDiverged()) {
      body.shapesDirty = true;
    } else if (isCentred) {
      body.current.set(solverBody.pose());
    } else {
      body.current.compose(solverBody.pose(), bodyInCentre);
    }
  }

  private Pose centre() {
    return scratch.compose(body.current, centreInBody);
  }
}
