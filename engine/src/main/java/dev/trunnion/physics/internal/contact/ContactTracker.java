package dev.trunnion.physics.internal.contact;

import static dev.trunnion.world.internal.EnabledComponents.isInEffect;
import static java.util.Objects.requireNonNull;

import dev.trunnion.physics.internal.collision.Broadphase;
import dev.trunnion.physics.internal.collision.ColliderInstance;
import dev.trunnion.physics.internal.collision.CollisionGeometry;
import dev.trunnion.physics.internal.collision.Convex;
import dev.trunnion.physics.internal.collision.ConvexQuery;
import dev.trunnion.physics.internal.collision.DynamicAabbTree;
import dev.trunnion.physics.internal.collision.ShapeInstance;
import dev.trunnion.physics.internal.solver.Solver;
import dev.trunnion.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Tracks which colliders touch or overlap a trigger, and turns the differences between steps into
 * enter, stay and exit events.
 */
public final class ContactTracker implements Solver.ContactVisitor {
  /** The solver also keeps points that are merely near. */
  private static final double TOUCHING_GAP = 0.005;

  /** How many triggers are in effect. With none, no overlaps are looked for. */
  public int triggerCount;

  private final Broadphase broadphase;
  private final Solver solver;
  private final ConvexQuery narrowphase = new ConvexQuery();

  /** The colliders that have moved or changed since triggers were last tested. */
  private final List<ColliderInstance> dirty = new ArrayList<>();

  private final ContactDispatcher dispatcher;
  private final ContactPairSet pairs = new ContactPairSet();
  private final TriggerSweep sweep;
  private final Consumer<ContactPair> dispatchCrossing = this::dispatchCrossing;
  private final Predicate<ContactPair> isOver = this::isOver;
  private final DynamicAabbTree.Visitor overlapper = this::overlapWith;
  private final DynamicAabbTree.Visitor dirtyMarker = this::markNeighbourDirty;
  private final Vector3d half = new Vector3d();
  private @Nullable ShapeInstance tested;
  private boolean hasRemovals;
  private long step;

  public ContactTracker(Scene scene, Broadphase broadphase, Solver solver) {
    this.broadphase = broadphase;
    this.solver = solver;
    dispatcher = new ContactDispatcher(scene);
    sweep = new TriggerSweep(broadphase, this::wantsCrossing);
  }

  public void markOverlapsDirty(ColliderInstance collider) {
    if (triggerCount > 0 && !collider.overlapsDirty) {
      collider.overlapsDirty = true;
      dirty.add(collider);
    }
  }

  /**
   * Has triggers tested anew around one shape that comes or goes, not around its whole collider.
   */
  public void markOverlapsDirtyAround(ShapeInstance shape) {
    if (triggerCount > 0 && shape.geometry != null) {
      tested = shape;
      broadphase.updateDirty();
      broadphase.tree.overlap(shape.pose.position, shape.aabbHalfSize(half), dirtyMarker);
    }
  }

  private double markNeighbourDirty(int item, double limit) {
    ColliderInstance own = requireNonNull(tested).collider;
    ColliderInstance other = broadphase.shapes.get(item).collider;
    if ((own.isTrigger || other.isTrigger) && own.layersCollide(other)) {
      markOverlapsDirty(other);
    }
    return limit;
  }

  public void noteRemoval() {
    hasRemovals = true;
  }

  /** Adds a contact point, unless neither collider has a listener. */
  public void touch(
      ColliderInstance own,
      ColliderInstance other,
      Vector3dc point,
      Vector3dc normal,
      double impulse) {
    if (dispatcher.hasListener(own) || dispatcher.hasListener(other)) {
      pairs.findOrAdd(own, other, false).add(own, point, normal, impulse, step);
    }
  }

  /** Keeps an existing contact alive while its two colliders are near. */
  public void keepContact(
      ColliderInstance own, ColliderInstance other, Vector3dc point, Vector3dc normal) {
    if (pairs.has(own, other, false)) {
      touch(own, other, point, normal, 0);
    }
  }

  public boolean hasAny() {
    return !pairs.all.isEmpty();
  }

  @Override
  public boolean isInterestedIn(ColliderInstance collider) {
    return dispatcher.hasListener(collider);
  }

  @Override
  public void visit(
      ColliderInstance one,
      ColliderInstance other,
      Vector3dc point,
      Vector3dc normal,
      double gap,
      double impulse) {
    if (gap <= TOUCHING_GAP || impulse > 0 || pairs.has(one, other, false)) {
      touch(one, other, point, normal, impulse);
    }
  }

  public void sync() {
    dispatcher.sync();
  }

  /** Dispatches the events of the step that has just run. */
  public void report(TriggerSweep.Motion motion) {
    if (dispatcher.hasListeners()) {
      solver.visitContacts(this);
    }

    for (int i = 0; i < dirty.size() && triggerCount > 0; i++) {
      findOverlaps(dirty.get(i));
    }
    // Only now are all the overlaps known, which are no crossings.
    for (int i = 0; i < dirty.size() && triggerCount > 0; i++) {
      if (motion.isSwept(dirty.get(i))) {
        sweep.sweep(dirty.get(i), motion);
      }
    }
    List<ContactPair> ended = pairs.end(isOver);
    dirty.forEach(collider -> collider.overlapsDirty = false);
    dirty.clear();
    for (int i = 0; i < ended.size(); i++) {
      dispatcher.dispatch(ended.get(i), ContactDispatcher.Stage.EXIT);
    }
    sweep.drain(dispatchCrossing);
    dispatchEntersAndStays();
    step++;
  }

  /** A pair that overlapped before the step or does so after it gets the ordinary events. */
  private boolean wantsCrossing(ColliderInstance one, ColliderInstance other) {
    return (dispatcher.hasListener(one) || dispatcher.hasListener(other))
        && !pairs.has(one, other, true);
  }

  private void dispatchCrossing(ContactPair pair) {
    if (canEnter(pair)) {
      dispatcher.dispatch(pair, ContactDispatcher.Stage.ENTER);
      dispatcher.dispatch(pair, ContactDispatcher.Stage.EXIT);
    }
  }

  /** An earlier listener may have destroyed or disabled one of the two. */
  private static boolean canEnter(ContactPair pair) {
    return isInEffect(pair.first.source) && isInEffect(pair.second.source);
  }

  private void dispatchEntersAndStays() {
    for (int i = 0; i < pairs.all.size(); i++) {
      ContactPair pair = pairs.all.get(i);
      if (pair.hasEntered || canEnter(pair)) {
        dispatcher.dispatch(
            pair, pair.hasEntered ? ContactDispatcher.Stage.STAY : ContactDispatcher.Stage.ENTER);
        pair.hasEntered = true;
      }
    }
  }

  /** Dispatches the exits of removed colliders, while destroyed objects can still be read. */
  public void reportRemovals() {
    if (hasRemovals) {
      hasRemovals = false;
      pairs
          .end(pair -> pair.first.isRemoved || pair.second.isRemoved)
          .forEach(pair -> dispatcher.dispatch(pair, ContactDispatcher.Stage.EXIT));
    }
  }

  /** An overlap lasts for as long as neither side moves. */
  private boolean isOver(ContactPair pair) {
    boolean isUntested =
        pair.isTrigger
            && !pair.first.overlapsDirty
            && !pair.second.overlapsDirty
            && (pair.first.isTrigger || pair.second.isTrigger);
    return pair.first.isRemoved
        || pair.second.isRemoved
        || (!isUntested && pair.seenInStep != step);
  }

  private void findOverlaps(ColliderInstance collider) {
    broadphase.updateDirty();
    for (int i = 0; i < collider.shapes.size(); i++) {
      ShapeInstance shape = collider.shapes.get(i);
      if (shape.geometry != null) {
        tested = shape;
        broadphase.tree.overlap(shape.pose.position, shape.aabbHalfSize(half), overlapper);
      }
    }
  }

  private double overlapWith(int item, double limit) {
    ShapeInstance shape = requireNonNull(tested);
    ShapeInstance other = broadphase.shapes.get(item);
    // Only a trigger is sure to be convex.
    ShapeInstance trigger = shape.collider.isTrigger ? shape : other;
    ShapeInstance visitor = shape.collider.isTrigger ? other : shape;
    if (trigger.collider.isTrigger && shape.collider.layersCollide(other.collider)) {
      CollisionGeometry geometry = requireNonNull(trigger.geometry);
      narrowphase.setShape((Convex) geometry, geometry.half()).pose.set(trigger.pose);
      if (narrowphase.isWithin(requireNonNull(visitor.geometry), visitor.pose, 0)) {
        pairs
            .findOrAdd(shape.collider, other.collider, true)
            .add(trigger.collider, narrowphase.point, narrowphase.normal, 0, step);
      }
    }
    return limit;
  }
}
