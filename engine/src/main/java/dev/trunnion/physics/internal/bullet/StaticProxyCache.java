package dev.trunnion.physics.internal.bullet;

import static java.util.Objects.requireNonNull;

import dev.trunnion.physics.internal.collision.Broadphase;
import dev.trunnion.physics.internal.collision.CollisionBody;
import dev.trunnion.physics.internal.collision.CollisionGeometry;
import dev.trunnion.physics.internal.collision.DynamicAabbTree;
import dev.trunnion.physics.internal.collision.IdTable;
import dev.trunnion.physics.internal.collision.Pose;
import dev.trunnion.physics.internal.collision.ShapeInstance;
import dev.trunnion.physics.internal.solver.Solver;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Gives Bullet a proxy for only those static and kinematic shapes that are near a dynamic body.
 * Bullet visits every object that it holds in every step, so a whole level would slow it down.
 *
 * <p>Each dynamic body has an enlarged AABB in a tree. When it is about to leave that, it gets a
 * new one, and all shapes in that get proxies. The same tree finds the bodies to wake when a shape
 * moves or goes, which Bullet does not do.
 */
final class StaticProxyCache {
  private static final double AABB_MARGIN = 1;
  private static final double WAKING_GAP = 0.05;
  private static final int STEPS_BETWEEN_EVICTIONS = 256;

  private final Broadphase broadphase;
  private final Supplier<BulletWorld> world;
  private final DynamicAabbTree bodyTree = new DynamicAabbTree();
  private final IdTable<BulletDynamicBody> bodies = new IdTable<>();
  private final Map<ShapeInstance, KinematicProxy> byShape = new HashMap<>();
  private final List<KinematicProxy> all = new ArrayList<>();
  private final List<KinematicProxy> dirty = new ArrayList<>();
  private final Vector3d half = new Vector3d();
  private final Vector3d waking = new Vector3d();
  private final Vector3d wakingHalf = new Vector3d();
  private final DynamicAabbTree.Visitor proxyAdder = this::addProxyOf;
  private final DynamicAabbTree.Visitor waker = this::wake;
  private long step;

  StaticProxyCache(Broadphase broadphase, Supplier<BulletWorld> world) {
    this.broadphase = broadphase;
    this.world = world;
  }

  /** Makes sure that Bullet has all that a body could touch within a distance of travel. */
  void addProxiesAround(BulletDynamicBody body, double travel) {
    half.set(body.radius + travel + AABB_MARGIN / 4);
    Vector3d centre = body.pose().position;
    if (body.leaf == DynamicAabbTree.NONE || !bodyTree.contains(body.leaf, centre, half)) {
      forget(body);
      body.id = bodies.add(body);
      body.leaf = bodyTree.add(body.id, centre, half, AABB_MARGIN + travel);
      broadphase.tree.overlap(centre, half.set(half.x + AABB_MARGIN + travel), proxyAdder);
    }
  }

  /** Returns whether there may be internal edges or a one-way platform. */
  boolean needsContactsEdited() {
    return all.size() > 1
        || (all.size() == 1
            && (all.get(0).geometry instanceof CollisionGeometry.TriangleMesh
                || all.get(0).shapeAt(0).isOneWay));
  }

  void forget(BulletDynamicBody body) {
    if (body.leaf != DynamicAabbTree.NONE) {
      bodyTree.remove(body.leaf);
      bodies.remove(body.id);
      body.leaf = DynamicAabbTree.NONE;
    }
  }

  /** Comes after a shape has appeared, moved or changed its geometry. */
  void update(ShapeInstance shape) {
    KinematicProxy proxy = byShape.get(shape);
    if (proxy != null && proxy.geometry != shape.geometry) {
      remove(shape);
      proxy = null;
    }
    if (proxy == null && needsProxy(shape) && isNearBody(shape)) {
      addProxy(shape);
      wakeAround(shape.pose, requireNonNull(shape.geometry).half());
    } else if (proxy != null && !proxy.poseDirty) {
      proxy.poseDirty = true;
      dirty.add(proxy);
    }
  }

  void remove(ShapeInstance shape) {
    KinematicProxy proxy = byShape.remove(shape);
    if (proxy != null) {
      wakeAround(proxy.start, proxy.geometry.half());
      proxy.poseDirty = false;
      all.remove(proxy);
      world.get().remove(proxy);
    }
  }

  /** Moves the proxies for the coming step, and now and then evicts those that no body is near. */
  void prepare(double seconds) {
    int kept = 0;
    for (int i = 0; i < dirty.size(); i++) {
      KinematicProxy proxy = dirty.get(i);
      proxy.poseDirty = proxy.poseDirty && move(proxy, seconds);
      if (proxy.poseDirty) {
        dirty.set(kept++, proxy);
      }
    }
    while (dirty.size() > kept) {
      dirty.remove(dirty.size() - 1);
    }
    if (step++ % STEPS_BETWEEN_EVICTIONS == 0) {
      for (int i = all.size() - 1; i >= 0; i--) {
        if (!isNearBody(all.get(i).shapeAt(0))) {
          remove(all.get(i).shapeAt(0));
        }
      }
    }
  }

  /** Wakes the bodies that may be resting on a box. */
  void wakeAround(Pose pose, Vector3dc halfSize) {
    pose.aabbHalfSize(halfSize, wakingHalf).add(WAKING_GAP, WAKING_GAP, WAKING_GAP);
    bodyTree.overlap(waking.set(pose.position), wakingHalf, waker);
  }

  private boolean move(KinematicProxy proxy, double seconds) {
    ShapeInstance shape = proxy.shapeAt(0);
    if (!proxy.start.isNear(shape.pose, Solver.STILL)) {
      wakeAround(proxy.start, proxy.geometry.half());
      wakeAround(shape.pose, proxy.geometry.half());
    }
    CollisionBody body = shape.collider.body;
    return proxy.moveTo(shape.pose, body != null && body.movesKinematically(), seconds);
  }

  private static boolean needsProxy(ShapeInstance shape) {
    return shape.geometry != null && !shape.collider.isTrigger && !shape.collider.isDynamic();
  }

  private boolean isNearBody(ShapeInstance shape) {
    return bodyTree.overlap(shape.pose.position, shape.aabbHalfSize(half), (item, limit) -> -1);
  }

  private double addProxyOf(int id, double limit) {
    ShapeInstance shape = broadphase.shapes.get(id);
    if (needsProxy(shape) && !byShape.containsKey(shape)) {
      addProxy(shape);
    }
    return limit;
  }

  private void addProxy(ShapeInstance shape) {
    KinematicProxy proxy =
        new KinematicProxy(world.get(), requireNonNull(shape.geometry), List.of(shape), shape.pose);
    byShape.put(shape, proxy);
    all.add(proxy);
  }

  private double wake(int id, double limit) {
    BulletDynamicBody body = bodies.get(id);
    Vector3d centre = body.pose().position;
    if (Math.abs(centre.x - waking.x) <= wakingHalf.x + body.radius
        && Math.abs(centre.y - waking.y) <= wakingHalf.y + body.radius
        && Math.abs(centre.z - waking.z) <= wakingHalf.z + body.radius) {
      body.wake();
    }
    return limit;
  }
}
