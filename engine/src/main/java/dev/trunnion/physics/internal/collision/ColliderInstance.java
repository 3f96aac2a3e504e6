package dev.trunnion.physics.internal.collision;

import dev.trunnion.world.Component;
import dev.trunnion.world.GameObject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The runtime state of an active Collider, or of a character's capsule. */
public final class ColliderInstance {
  public final Component source;
  public final GameObject object;

  /** Counts up as colliders become active, and gives contacts a deterministic order. */
  public final long serial;

  public final List<ShapeInstance> shapes = new ArrayList<>(1);

  /** Null for a fixed collider. */
  public @Nullable CollisionBody body;

  public long layerBit;
  public long collisionMask;
  public boolean isTrigger;
  public double friction;
  public double restitution;
  public boolean isRemoved;

  /** Whether the shapes' poses lag behind the Transform. */
  boolean poseDirty;

  /** Whether this has moved or changed since triggers were last tested. */
  public boolean overlapsDirty;

  /** The body that was last found above the object, and in which sync. */
  public @Nullable CollisionBody cachedBody;

  public long cachedBodyAt = -1;

  public ColliderInstance(Component source, long serial) {
    this.source = source;
    this.serial = serial;
    object = source.gameObject();
  }

  /** Adds a shape, once the body and the settings are known. */
  public ShapeInstance add(ShapeBaker baker, boolean isOneWay) {
    ShapeInstance shape = new ShapeInstance(this, baker, isOneWay && !isTrigger && !isDynamic());
    shape.index = shapes.size();
    shape.number = shape.index;
    shapes.add(shape);
    return shape;
  }

  /** Removes a shape in constant time. The last one takes its place. */
  public void remove(ShapeInstance shape) {
    ShapeInstance last = shapes.remove(shapes.size() - 1);
    if (last != shape) {
      last.index = shape.index;
      shapes.set(last.index, last);
    }
  }

  public GameObject bodyObject() {
    return body != null ? body.object : object;
  }

  public boolean isDynamic() {
    return body != null && body.isDynamic();
  }

  /** Returns whether two colliders belong to different bodies, and their layers collide. */
  public boolean layersCollide(ColliderInstance other) {
    return (collisionMask & other.layerBit) != 0
        && other != this
        && (body == null || body != other.body);
  }

  public double combinedFriction(ColliderInstance other) {
    return Math.sqrt(friction * other.friction);
  }

  public double combinedRestitution(ColliderInstance other) {
    return Math.max(restitution, other.restitution);
  }

  public boolean isUnder(GameObject top) {
    GameObject above = object;
    while (above != null && !above.equals(top)) {
      above = above.parent();
    }
    return above != null;
  }
}
