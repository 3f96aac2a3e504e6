package dev.trunnion.physics.internal.bullet;

import static java.util.Objects.requireNonNull;

import dev.trunnion.physics.internal.collision.Broadphase;
import dev.trunnion.physics.internal.collision.ColliderInstance;
import dev.trunnion.physics.internal.collision.Convex;
import dev.trunnion.physics.internal.collision.ConvexQuery;
import dev.trunnion.physics.internal.collision.ShapeInstance;
import dev.trunnion.physics.internal.collision.ShapeQuery;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Internal-edge correction for the pieces of a tilemap, which may be boxes or hulls and meet at any
 * slope. A contact is on a seam if its piece ends flush with a neighbour's face beside it.
 */
final class TileSeamFilter {
  /** Faces are looked for from this many metres off the contact, towards the body. */
  private static final double REACH = 0.05;

  private static final double FLUSH = 0.002;
  private static final double PARALLEL = 0.9999;

  private final ShapeQuery query;
  private final Consumer<ShapeInstance> testNeighbour = this::testNeighbour;
  private final Vector3d contact = new Vector3d();
  private final Vector3d face = new Vector3d();
  private final Vector3d scratch = new Vector3d();
  private final Vector3d normal = new Vector3d();
  private @Nullable ShapeInstance piece;

  /** Whether the contact is with a face of its own piece that is open to the body. */
  private boolean isOnOpenFace;

  TileSeamFilter(Broadphase broadphase) {
    query = new ShapeQuery(broadphase);
  }

  /** Returns whether a contact is on a seam. Its normal is then made that of the face. */
  boolean correct(ShapeInstance piece, Vector3dc at, Vector3dc bodyCentre, Vector3d outward) {
    this.piece = piece;
    contact.set(at);
    normal.set(outward);
    face.zero();
    isOnOpenFace = false;
    // Along Z the pieces are all alike, so the search stays in the plane of the contact.
    bodyCentre.sub(at, scratch);
    piece.pose.rotation.transformInverseUnit(scratch).setComponent(2, 0);
    if (scratch.lengthSquared() > 0) {
      piece.pose.rotation.transformUnit(scratch).normalize(REACH).add(at);
      query.with(ConvexQuery.POINT, scratch).overlap(REACH, TileSeamFilter::isFloor, testNeighbour);
    }
    if (isOnOpenFace || face.lengthSquared() == 0) {
      return false;
    }
    outward.set(face);
    return true;
  }

  private void testNeighbour(ShapeInstance neighbour) {
    ShapeInstance own = requireNonNull(piece);
    ConvexQuery nearest = query.narrowphase;
    if ((neighbour.isOneWay && !own.isOneWay)
        || nearest.distance <= 0
        || nearest.point.distance(contact) < 2 * FLUSH) {
      return;
    } else if (neighbour == own) {
      isOnOpenFace = nearest.normal.dot(normal) > PARALLEL;
      return;
    }
    Convex convex = (Convex) requireNonNull(own.geometry);
    convex.support(own.pose.rotation.transformInverseUnit(nearest.normal, scratch), scratch);
    double rise = own.pose.toWorld(scratch, scratch).sub(nearest.point).dot(nearest.normal);
    if (Math.abs(rise) <= FLUSH) {
      face.set(nearest.normal);
    }
  }

  private static boolean isFloor(ColliderInstance collider) {
    return !collider.isTrigger && !collider.isDynamic();
  }
}
