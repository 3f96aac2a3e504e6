package dev.trunnion.physics.internal.tile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector2d;

/**
 * Splits a polygon of either winding into convex parts. A concave one is cut into trapezoids by a
 * vertical line through each corner.
 */
final class ConvexDecomposition {
  private static final double MIN_AREA = 1e-6;

  /** An edge's heights at the two sides of a slab. */
  private record Crossing(double left, double right) {}

  private ConvexDecomposition() {}

  /** Returns the parts that have an area. */
  static List<List<Vector2d>> of(List<Vector2d> polygon) {
    List<List<Vector2d>> parts = isConvex(polygon) ? List.of(polygon) : trapezoidsOf(polygon);
    return parts.stream().filter(part -> area(part) > MIN_AREA).toList();
  }

  static double area(List<Vector2d> polygon) {
    double twice = 0;
    for (int i = 2; i < polygon.size(); i++) {
      twice += turn(polygon.get(0), polygon.get(i - 1), polygon.get(i));
    }
    return Math.abs(twice) / 2;
  }

  /** Tests all corners against each edge, since a repeated corner would hide a turn. */
  private static boolean isConvex(List<Vector2d> polygon) {
    boolean hasLeft = false;
    boolean hasRight = false;
    for (int i = 0; i < polygon.size(); i++) {
      for (Vector2d corner : polygon) {
        double turn = turn(polygon.get(i), polygon.get((i + 1) % polygon.size()), corner);
        hasLeft |= turn > MIN_AREA;
        hasRight |= turn < -MIN_AREA;
      }
    }
    return !(hasLeft && hasRight);
  }

  private static List<List<Vector2d>> trapezoidsOf(List<Vector2d> polygon) {
    List<Double> cuts = polygon.stream().map(corner -> corner.x).sorted().toList();
    List<List<Vector2d>> parts = new ArrayList<>();
    for (int slab = 1; slab < cuts.size(); slab++) {
      double left = cuts.get(slab - 1);
      double right = cuts.get(slab);
      List<Crossing> edges = left < right ? crossings(polygon, left, right) : List.of();
      for (int i = 1; i < edges.size(); i += 2) {
        parts.add(
            List.of(
                new Vector2d(left, edges.get(i - 1).left()),
                new Vector2d(right, edges.get(i - 1).right()),
                new Vector2d(right, edges.get(i).right()),
                new Vector2d(left, edges.get(i).left())));
      }
    }
    return parts;
  }

  /** Returns the edges that span a slab, from the bottom up. */
  private static List<Crossing> crossings(List<Vector2d> polygon, double left, double right) {
    List<Crossing> found = new ArrayList<>();
    for (int i = 0; i < polygon.size(); i++) {
      Vector2d from = polygon.get(i);
      Vector2d to = polygon.get((i + 1) % polygon.size());
      if (Math.min(from.x, to.x) <= left && Math.max(from.x, to.x) >= right) {
        found.add(new Crossing(heightAt(from, to, left), heightAt(from, to, right)));
      }
    }
    found.sort(Comparator.comparingDouble(edge -> edge.left() + edge.right()));
    return found;
  }

  private static double heightAt(Vector2d from, Vector2d to, double x) {
    double share = (x - from.x) / (to.x - from.x);
    return (1 - share) * from.y + share * to.y;
  }

  private static double turn(Vector2d a, Vector2d b, Vector2d c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  }
}
