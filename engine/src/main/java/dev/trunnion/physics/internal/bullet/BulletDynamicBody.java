package dev.trunnion.physics.internal.bullet;

import static java.util.Objects.requireNonNull;

import com.jme3.bullet.collision.Activation;
import com.jme3.math.Matrix3f;
import com.simsilica.mathd.Vec3d;
import dev.trunnion.physics.internal.collision.ColliderInstance;
import dev.trunnion.physics.internal.collision.DynamicAabbTree;
import dev.trunnion.physics.internal.collision.Pose;
import dev.trunnion.physics.internal.collision.ShapeBaker;
import dev.trunnion.physics.internal.collision.ShapeInstance;
import dev.trunnion.physics.internal.solver.Solver;
import dev.trunnion.physics.internal.solver.SolverBody;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A dynamic body in Bullet. It keeps a copy of its state, so that each step reads that from native
 * code only once.
 */
final class BulletDynamicBody extends BulletBody implements SolverBody {
  final long order;

  /** The radius of its bounding sphere, about the centre of mass. */
  final double radius;

  /** Whether its shapes differ in friction or layer, which Bullet knows only for a whole body. */
  final boolean isMixed;

  /** Its id and its leaf in the {@link StaticProxyCache}'s tree of bodies. */
  int id;

  int leaf = DynamicAabbTree.NONE;

  private final Pose pose = new Pose();
  private final Vector3d velocity = new Vector3d();
  private final Vector3d angularVelocity = new Vector3d();
  private final double mass;
  private final List<Pose> shapePoses;
  private final Vector3d linearFactor = new Vector3d(1);
  private final Vector3d angularFactor = new Vector3d(1);
  private boolean canSleep = true;
  private boolean wantsSleep;
  private boolean isAwake = true;
  private boolean hasMoved;
  private boolean hasDiverged;

  BulletDynamicBody(BulletWorld world, Definition definition) {
    super(
        world,
        world.shapes.of(definition),
        definition.mass(),
        definition.shapes(),
        definition.pose());
    order = definition.order();
    shapePoses = definition.shapePoses();
    mass = definition.mass();
    pose.set(definition.pose());
    double furthest = 0;
    boolean differs = false;
    for (int i = 0; i < shapes.size(); i++) {
      ShapeInstance shape = shapes.get(i);
      double offset = definition.shapePoses().get(i).position.length();
      furthest = Math.max(furthest, offset + requireNonNull(shape.geometry).half().length());
      ColliderInstance first = shapes.get(0).collider;
      differs |=
          shape.collider.friction != first.friction || shape.collider.layerBit != first.layerBit;
    }
    radius = furthest;
    isMixed = differs;
    if (shapes.size() > 1) {
      // Bullet would take a compound's inertia from its AABB. Setting the pose updates the tensor.
      body.setInverseInertiaLocal(BulletShapes.convert(new Vector3d(1).div(definition.inertia())));
      writePose(readPose());
    }
  }

  @Override
  public void configure(Settings settings) {
    body.setGravityDp(convert(settings.gravity()));
    body.setDamping(
        (float) -StrictMath.expm1(-settings.linearDamping()),
        (float) -StrictMath.expm1(-settings.angularDamping()));
    body.setLinearFactor(BulletShapes.convert(linearFactor.set(settings.linearFactor())));
    body.setAngularFactor(BulletShapes.convert(angularFactor.set(settings.angularFactor())));
    canSleep = settings.canSleep();
  }

  @Override
  public Pose pose() {
    return pose;
  }

  @Override
  public void setPose(Pose next) {
    writePose(pose.set(next));
    wake();
  }

  @Override
  public Vector3dc velocity() {
    return velocity;
  }

  @Override
  public Vector3dc angularVelocity() {
    return angularVelocity;
  }

  @Override
  public void setMotion(Vector3dc linear, Vector3dc angular, Loads loads, double seconds) {
    Vector3d angularImpulse = loads.angularImpulse().fma(seconds, loads.torque(), new Vector3d());
    angularVelocity.set(angular);
    if (angularImpulse.lengthSquared() > 0) {
      angularVelocity.add(inverseInertia(new Matrix3d()).transform(angularImpulse));
    }
    linear.fma(seconds / mass, loads.force(), velocity);
    writeVelocities(capped(velocity.mul(linearFactor)), capped(angularVelocity.mul(angularFactor)));
    wake();
  }

  @Override
  public Matrix3d inverseInertia(Matrix3d dest) {
    Matrix3f inverse = body.getInverseInertiaWorld(null);
    for (int i = 0; i < 9; i++) {
      dest.setRowColumn(i / 3, i % 3, inverse.get(i / 3, i % 3));
    }
    return dest;
  }

  @Override
  public boolean isAwake() {
    return isAwake;
  }

  @Override
  public void wake() {
    body.activate();
    body.setEnableSleep(canSleep);
    isAwake = true;
  }

  @Override
  public void sleep() {
    wantsSleep = true;
  }

  /** Comes after the proxies have moved, which would wake the body again. */
  void applyRequestedSleep() {
    if (wantsSleep) {
      wantsSleep = false;
      body.sleep();
    }
  }

  @Override
  public boolean hasMoved() {
    return hasMoved;
  }

  @Override
  public boolean hasDiverged() {
    return hasDiverged;
  }

  /** Fills {@code dest} with where one of its shapes was some time ago, going by its velocity. */
  Pose earlierPoseOf(ShapeInstance shape, double seconds, Pose dest) {
    dest.compose(pose, shapePoses.get(shapes.indexOf(shape))).position.fma(-seconds, velocity);
    return dest;
  }

  /** Copies the result of a step from Bullet. */
  void readBack() {
    boolean wasAwake = isAwake;
    isAwake = body.getActivationState() != Activation.sleeping;
    hasMoved = isAwake || wasAwake;
    if (!hasMoved) {
      return;
    }
    copy(body.getLinearVelocityDp(vector), velocity);
    copy(body.getAngularVelocityDp(vector), angularVelocity);
    Pose next = readPose();
    hasDiverged =
        !(next.position.lengthSquared() < ShapeBaker.MAX_DISTANCE * ShapeBaker.MAX_DISTANCE
            && next.rotation.isFinite()
            && velocity.isFinite()
            && angularVelocity.isFinite());
    if (hasDiverged) {
      velocity.zero();
      angularVelocity.zero();
      return;
    }
    pose.set(next);
    // Bullet's gyroscopic torque ignores locked axes.
    if (angularVelocity.mul(angularFactor, next.position).distance(angularVelocity) > 1e-9) {
      writeVelocities(velocity, angularVelocity.mul(angularFactor));
    }
  }

  /** Returns Bullet's pose of this body, in the world's scratch space. */
  private Pose readPose() {
    PoseReader reader = world.poseReader;
    // Recordings depend on this conversion to the bit, so Bullet's own quaternion is not used.
    body.getPhysicsRotationMatrixDp(reader);
    reader.convertRotation();
    try {
      copy(body.getPhysicsLocationDp(vector), reader.pose.position);
    } catch (AssertionError notFinite) {
      // The getter asserts this under -ea, as in a game's tests, which must run like the game.
      reader.pose.position.set(Double.NaN);
    }
    return reader.pose;
  }

  private static Vector3d capped(Vector3d velocity) {
    return velocity.length() > Solver.MAX_SPEED ? velocity.normalize(Solver.MAX_SPEED) : velocity;
  }

  private static void copy(Vec3d from, Vector3d dest) {
    dest.set(from.x, from.y, from.z);
  }

  /**
   * Receives a rotation matrix from the binding, whose matrix shows its elements only to a
   * subclass.
   */
  static final class PoseReader extends com.simsilica.mathd.Matrix3d {
    private final Pose pose = new Pose();
    private final Matrix3d basis = new Matrix3d();

    /** The binding numbers elements by row and then column, and JOML the other way round. */
    private void convertRotation() {
      pose.rotation
          .setFromNormalized(basis.set(m00, m10, m20, m01, m11, m21, m02, m12, m22))
          .normalize();
    }
  }
}
