package dev.trunnion.maps.internal;

import dev.trunnion.gpu.internal.Primitive;
import dev.trunnion.model.Mesh;
import dev.trunnion.model.internal.Geometry;
import dev.trunnion.model.internal.MeshPart;
import dev.trunnion.schema.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2d;

/** An outline in the XY plane as a collision shape, with a depth along Z. */
final class Extrusion {
  /** As that of solid tiles. */
  private static final double DEPTH = 10;

  private static final double MIN_SIZE = 0.001;

  private final List<Vector2d> points;
  private final boolean isClosed;
  private final Vector2d min = new Vector2d(Double.POSITIVE_INFINITY);
  private final Vector2d max = new Vector2d(Double.NEGATIVE_INFINITY);

  Extrusion(Value points, boolean isClosed) {
    this.isClosed = isClosed;
    this.points =
        points.asList().stream()
            .map(Value::asList)
            .map(pair -> new Vector2d(pair.get(0).asDouble(), pair.get(1).asDouble()))
            .toList();
    for (Vector2d point : this.points) {
      min.min(point);
      max.max(point);
    }
  }

  boolean isBox() {
    return isClosed
        && points.size() == 4
        && points.containsAll(
            List.of(min, max, new Vector2d(min.x, max.y), new Vector2d(max.x, min.y)));
  }

  /** Returns a Collider's shape, as a file has it. */
  Value toBox() {
    Map<String, Value> shape = new LinkedHashMap<>();
    shape.put(
        "size",
        Value.ofNumbers(
            Math.max(max.x - min.x, MIN_SIZE), Math.max(max.y - min.y, MIN_SIZE), DEPTH));
    shape.put("position", Value.ofNumbers((min.x + max.x) / 2, (min.y + max.y) / 2, 0));
    return Value.of(shape);
  }

  /** Returns a wall along each edge. What moves in the plane never meets the front or the back. */
  Mesh toMesh() {
    int count = points.size();
    float[] positions = new float[6 * count];
    for (int i = 0; i < 2 * count; i++) {
      positions[3 * i] = (float) points.get(i / 2).x;
      positions[3 * i + 1] = (float) points.get(i / 2).y;
      positions[3 * i + 2] = (float) (i % 2 == 0 ? DEPTH / 2 : -DEPTH / 2);
    }
    int edges = isClosed ? count : count - 1;
    int[] indices = new int[6 * edges];
    for (int i = 0; i < edges; i++) {
      int from = 2 * i;
      int to = 2 * ((i + 1) % count);
      System.arraycopy(new int[] {from, from + 1, to, to, from + 1, to + 1}, 0, indices, 6 * i, 6);
    }
    Geometry geometry =
        new Geometry(Primitive.TRIANGLES, Map.of(Geometry.Attribute.POSITION, positions), indices);
    return new Mesh(List.of(new MeshPart(geometry, null)));
  }
}
