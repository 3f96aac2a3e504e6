package dev.trunnion.effects.internal;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Where two segments of a ribbon meet, as one camera sees it. A gentle corner is mitred. A sharp
 * one, whose mitre would be a long spike, is round on its outside. Offsets are from the corner's
 * point, for a half width of 1, and a side is -1 for the left edge or 1 for the right.
 */
final class RibbonJoin {
  /** The longest mitre, which leaves a right angle square. */
  static final double MITER_LIMIT = 1.5;

  private static final double MIN_MITERED_COSINE = 2 / (MITER_LIMIT * MITER_LIMIT) - 1;

  /** One segment, as the camera sees it. */
  static final class Segment {
    final Vector3d direction = new Vector3d();

    /** Its length across the line of sight. */
    double seenLength;

    /** The unit vector to its right edge, which is square to both it and the line of sight. */
    final Vector3d right = new Vector3d();
  }

  private final Vector3d miter = new Vector3d();
  private final Vector3d arcStart = new Vector3d();
  private final Vector3d arcTangent = new Vector3d();
  private double arc;
  private double reach;
  private int inner;
  private boolean isInnerMitered;

  /** Joins two segments. At a strip's end, both are the same one. */
  void set(Segment in, Segment out, Vector3dc toEye, double halfWidth) {
    double cosine = Math.max(-1, Math.min(in.right.dot(out.right), 1));
    in.right.add(out.right, miter).div(1 + cosine);
    arc = cosine >= MIN_MITERED_COSINE ? 0 : Math.acos(cosine);
    reach = halfWidth * Math.sqrt((1 - cosine) / (1 + cosine));
    if (arc > 0) {
      inner = in.right.dot(out.direction) < 0 ? -1 : 1;
      in.right.mul(-inner, arcStart);
      toEye.cross(in.right, arcTangent);
      // Inner edges that would cross past a segment's middle just overlap.
      isInnerMitered = reach < Math.min(in.seenLength, out.seenLength) / 2;
    }
  }

  /** Returns the metres back from the corner at which the inner edges cross. */
  double reach() {
    return arc == 0 || isInnerMitered ? reach : 0;
  }

  /**
   * Moves an offset on one edge of either segment by a share of the way that the corner skews it.
   */
  void skew(Segment segment, int side, double share, Vector3d offset) {
    if (arc == 0 || (side == inner && isInnerMitered)) {
      offset.fma(side * share, miter).fma(-side * share, segment.right);
    }
  }

  /** Returns the radians of the round outside, or 0 for a mitre. */
  double arc() {
    return arc;
  }

  Vector3d onArc(double radians, Vector3d dest) {
    return arcStart.mul(Math.cos(radians), dest).fma(Math.sin(radians), arcTangent);
  }

  int outerSide() {
    return -inner;
  }

  /** Returns the side that the arc's triangles fan out from, or 0 for the ribbon's middle. */
  int hubSide() {
    return isInnerMitered ? inner : 0;
  }

  Vector3d hub(Vector3d dest) {
    return isInnerMitered ? miter.mul(inner, dest) : dest.zero();
  }
}
