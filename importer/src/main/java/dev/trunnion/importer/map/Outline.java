package dev.trunnion.importer.map;

import java.util.List;
import java.util.function.UnaryOperator;
import org.joml.Vector2d;

/** A polygon, or if it is not closed a line through some points. */
record Outline(List<Vector2d> points, boolean isClosed) {
  /** Returns this with a function applied to a copy of each point. */
  Outline map(UnaryOperator<Vector2d> function) {
    return new Outline(points.stream().map(Vector2d::new).map(function).toList(), isClosed);
  }

  /** Returns whether there is anything to collide with. */
  boolean hasExtent() {
    return points.stream().distinct().count() >= (isClosed ? 3 : 2);
  }

  static Outline rectangle(double x, double y, double width, double height) {
    return new Outline(
        List.of(
            new Vector2d(x, y),
            new Vector2d(x, y + height),
            new Vector2d(x + width, y + height),
            new Vector2d(x + width, y)),
        true);
  }
}
