package dev.trunnion.physics.internal.bullet;

import static java.util.Objects.requireNonNull;

import com.jme3.bullet.CollisionConfiguration;
import com.jme3.bullet.CollisionSpace;
import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.StepFlag;
import com.jme3.bullet.collision.ManifoldPoints;
import com.jme3.bullet.collision.PersistentManifolds;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.math.Vector3f;
import com.simsilica.mathd.Vec3d;
import dev.trunnion.physics.internal.collision.Broadphase;
import dev.trunnion.physics.internal.collision.OneWayFilter;
import dev.trunnion.physics.internal.collision.Pose;
import dev.trunnion.physics.internal.collision.ShapeInstance;
import dev.trunnion.physics.internal.solver.Solver;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Bullet's dynamics world, with the callbacks that filter and edit its contacts. Its native memory
 * is freed once the garbage collector finds it unused.
 */
final class BulletWorld {
  /** Bullet keeps its contact callback, among other things, in globals. */
  private static final Object STEP_LOCK = new Object();

  /**
   * Contacts beyond the pool come from the heap, which is slower. The usual pool costs a small game
   * megabytes.
   */
  private static final int FEWEST_POOLED = 256;

  /**
   * A bouncy contact with a wider gap is dropped, since it would bounce too early and lose speed.
   */
  private static final double BOUNCING_GAP = 0.001;

  /**
   * Deeper overlaps are resolved by split impulses, which add no speed. Doing that for shallow ones
   * too makes stacks creep.
   */
  private static final float SHALLOW = 0.015f;

  final BulletShapes shapes = new BulletShapes();
  final BulletDynamicBody.PoseReader poseReader = new BulletDynamicBody.PoseReader();

  /** Set by each {@link KinematicProxy} that moves. */
  boolean hasKinematicMoved;

  private final Solver.ContactFilter filter;
  private final InternalEdgeFilter edges;
  private final TileSeamFilter seams;
  private final OneWayFilter oneWay = new OneWayFilter();
  private final Space space;
  private final Map<Address, BulletBody> byId = new HashMap<>();
  private final Address sought = new Address();

  private final Vec3d where = new Vec3d();
  private final Vector3f direction = new Vector3f();
  private final Vector3d point = new Vector3d();
  private final Vector3d normal = new Vector3d();
  private final Pose earlier = new Pose();
  private double stepSeconds;

  /** Makes a world with a contact pool for about so many bodies. The library must be loaded. */
  BulletWorld(Solver.ContactFilter filter, Broadphase broadphase, int bodies) {
    this.filter = filter;
    edges = new InternalEdgeFilter(broadphase);
    seams = new TileSeamFilter(broadphase);
    space = new Space(Math.max(FEWEST_POOLED, 2 * bodies));
    // The binding would keep this thread's last world alive.
    CollisionSpace.setLocalThreadPhysicsSpace(null);
    space.getSolverInfo().setSplitImpulseThreshold(-SHALLOW);
  }

  void add(BulletBody body) {
    space.addCollisionObject(body.body);
    byId.put(new Address().set(body.body.nativeId()), body);
  }

  void remove(BulletBody body) {
    space.removeCollisionObject(body.body);
    byId.remove(sought.set(body.body.nativeId()));
  }

  void add(BulletJoint joint) {
    space.addJoint(joint.joint);
  }

  void remove(BulletJoint joint) {
    space.removeJoint(joint.joint);
    joint.joint.destroy();
    if (joint.anchor != null) {
      remove(joint.anchor);
    }
  }

  /** Sets whether broadphase pairs are filtered, which costs a call from native code for each. */
  void setFiltersPairs(boolean filters) {
    space.setOverlapFilterEnabled(filters);
  }

  /** Returns whether a proxy has moved since the last call. */
  boolean pollKinematicMoved() {
    boolean moved = hasKinematicMoved;
    hasKinematicMoved = false;
    return moved;
  }

  /**
   * Advances by one step.
   *
   * @param editsContacts whether each new contact point goes through Java, which is slower
   * @param updatesAllAabbs true if a proxy has moved, since Bullet otherwise skips sleeping bodies
   */
  void step(double seconds, int iterations, boolean editsContacts, boolean updatesAllAabbs) {
    stepSeconds = seconds;
    space.getSolverInfo().setNumIterations(iterations);
    space.setForceUpdateAllAabbs(updatesAllAabbs);
    synchronized (STEP_LOCK) {
      space.update((float) seconds, 0, editsContacts ? StepFlag.contactConceived : 0);
    }
  }

  void visitContacts(Solver.ContactVisitor visitor) {
    for (long manifold : space.listManifoldIds()) {
      int count = PersistentManifolds.countPoints(manifold);
      if (count == 0) {
        continue;
      }
      BulletBody one = bodyOf(PersistentManifolds.getBodyAId(manifold));
      BulletBody other = bodyOf(PersistentManifolds.getBodyBId(manifold));
      boolean isWanted =
          !one.shapes.isEmpty()
              && !other.shapes.isEmpty()
              && (isWanted(one, visitor) || isWanted(other, visitor));
      for (int i = 0; isWanted && i < count; i++) {
        long id = PersistentManifolds.getPointId(manifold, i);
        ManifoldPoints.getPositionWorldOnBDp(id, where);
        ManifoldPoints.getNormalWorldOnB(id, direction);
        visitor.visit(
            one.shapeAt(ManifoldPoints.getIndex0(id)).collider,
            other.shapeAt(ManifoldPoints.getIndex1(id)).collider,
            point.set(where.x, where.y, where.z),
            normal.set(direction.x, direction.y, direction.z),
            ManifoldPoints.getDistance1(id),
            ManifoldPoints.getAppliedImpulse(id));
      }
    }
  }

  private static boolean isWanted(BulletBody body, Solver.ContactVisitor visitor) {
    for (int i = 0; i < body.shapes.size(); i++) {
      if (visitor.isInterestedIn(body.shapes.get(i).collider)) {
        return true;
      }
    }
    return false;
  }

  /** Empties the world, so that its native objects can be freed in any order. */
  void close() {
    space.destroy();
    byId.clear();
  }

  private BulletBody bodyOf(long id) {
    return requireNonNull(byId.get(sought.set(id)));
  }

  /** A map key that can be reused, where a Long would be allocated for each contact. */
  private static final class Address {
    private long value;

    Address set(long next) {
      value = next;
      return this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Address address && value == address.value;
    }

    @Override
    public int hashCode() {
      return Long.hashCode(value >>> 4);
    }
  }

  private final class Space extends PhysicsSpace {
    Space(int pooledContacts) {
      super(
          new Vector3f(-1, -1, -1),
          new Vector3f(1, 1, 1),
          BroadphaseType.DBVT,
          1,
          new CollisionConfiguration(pooledContacts, 1));
    }

    @Override
    public boolean needsCollision(PhysicsCollisionObject one, PhysicsCollisionObject other) {
      List<ShapeInstance> first = ((BulletBody) one.getUserObject()).shapes;
      List<ShapeInstance> second = ((BulletBody) other.getUserObject()).shapes;
      for (int i = 0; i < first.size(); i++) {
        for (int j = 0; j < second.size(); j++) {
          if (filter.canCollide(first.get(i).collider, second.get(j).collider)) {
            return true;
          }
        }
      }
      return false;
    }

    @Override
    public boolean onContactConceived(
        long point, long manifold, PhysicsCollisionObject a, PhysicsCollisionObject b) {
      BulletBody first = (BulletBody) a.getUserObject();
      BulletBody second = (BulletBody) b.getUserObject();
      if (first.shapes.isEmpty() || second.shapes.isEmpty()) {
        return false;
      }
      ShapeInstance one = first.shapeAt(ManifoldPoints.getIndex0(point));
      ShapeInstance other = second.shapeAt(ManifoldPoints.getIndex1(point));
      double restitution = one.collider.combinedRestitution(other.collider);
      ManifoldPoints.setCombinedFriction(
          point, (float) one.collider.combinedFriction(other.collider));
      ManifoldPoints.setCombinedRestitution(point, (float) restitution);
      return filter.keepsContact(one.collider, other.collider)
          && (restitution == 0 || ManifoldPoints.getDistance1(point) <= BOUNCING_GAP)
          && !passesThrough(one, second, other)
          && !passesThrough(other, first, one)
          && correctNormal(point, one, second, true)
          && correctNormal(point, other, first, false);
    }

    /** Bullet finds a contact only after the shapes have met, so the step before is what counts. */
    private boolean passesThrough(ShapeInstance platform, BulletBody body, ShapeInstance shape) {
      return platform.isOneWay
          && body instanceof BulletDynamicBody mover
          && !oneWay.stops(
              platform,
              platform.pose,
              shape.collider,
              requireNonNull(shape.geometryInSolver),
              mover.earlierPoseOf(shape, stepSeconds, earlier));
    }

    /** Corrects a normal on an internal edge. Returns false if the point must be dropped. */
    private boolean correctNormal(
        long id, ShapeInstance shape, BulletBody against, boolean isFirst) {
      boolean isTile = shape.baker.isTile() && !shape.collider.isDynamic();
      if (!isTile && !InternalEdgeFilter.appliesTo(shape)) {
        return true;
      }
      if (isFirst) {
        ManifoldPoints.getPositionWorldOnADp(id, where);
      } else {
        ManifoldPoints.getPositionWorldOnBDp(id, where);
      }
      ManifoldPoints.getNormalWorldOnB(id, direction);
      int side = isFirst ? -1 : 1;
      normal.set(direction.x, direction.y, direction.z).mul(side);
      point.set(where.x, where.y, where.z);
      boolean isInternal =
          (isTile && against instanceof BulletDynamicBody mover)
              ? seams.correct(shape, point, mover.pose().position, normal)
              : !isTile
                  && edges.correct(
                      shape,
                      isFirst ? ManifoldPoints.getIndex0(id) : ManifoldPoints.getIndex1(id),
                      point,
                      normal);
      if (isInternal) {
        ManifoldPoints.setNormalWorldOnB(id, BulletShapes.convert(normal.mul(side)));
      }
      return normal.lengthSquared() > 0;
    }
  }
}
