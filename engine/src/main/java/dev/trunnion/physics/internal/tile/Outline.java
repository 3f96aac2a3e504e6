package dev.trunnion.physics.internal.tile;

import dev.trunnion.physics.internal.collision.HullVertices;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** A convex polygon in a cell, which all pieces of its form share. */
public final class Outline {
  public final List<Vector2d> corners;

  /** The polygon extruded from -0.5 to 0.5 along Z. */
  public final HullVertices prism;

  /** Whether it fills its bounds. */
  public final boolean isRectangle;

  final Vector2d min = new Vector2d(Double.POSITIVE_INFINITY);
  final Vector2d max = new Vector2d(Double.NEGATIVE_INFINITY);

  Outline(List<Vector2d> corners) {
    this.corners = corners;
    List<Vector3d> points = new ArrayList<>();
    for (Vector2d corner : corners) {
      min.min(corner);
      max.max(corner);
      points.add(new Vector3d(corner, -0.5));
      points.add(new Vector3d(corner, 0.5));
    }
    prism = HullVertices.of(points);
    isRectangle = (max.x - min.x) * (max.y - min.y) - ConvexDecomposition.area(corners) < 1e-9;
  }
}
