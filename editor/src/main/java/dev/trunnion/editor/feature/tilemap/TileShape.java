package dev.trunnion.editor.feature.tilemap;

import dev.trunnion.schema.Value;
import dev.trunnion.schema.internal.MapValues;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector2d;

/** The ready-made collision shapes that the palette gives to tiles. */
enum TileShape {
  SOLID("Solid"),
  ONE_WAY("One-Way"),
  NONE("None"),
  SLOPE_UP("Slope Up"),
  LOW_UP("Low Up"),
  HIGH_UP("High Up"),
  SLOPE_DOWN("Slope Down"),
  HIGH_DOWN("High Down"),
  LOW_DOWN("Low Down");

  final String label;

  TileShape(String label) {
    this.label = label;
  }

  /** Returns a tile's saved fields with this shape. */
  Value applyTo(Value tile) {
    List<Value> outline =
        outline().stream().map(point -> Value.ofNumbers(point.x, point.y)).toList();
    return MapValues.edited(
        tile,
        fields -> {
          fields.keySet().removeAll(Set.of("solid", "oneWay", "polygons"));
          if (this != NONE) {
            fields.put("solid", Value.of(true));
            fields.put("oneWay", Value.of(this == ONE_WAY));
            fields.put(
                "polygons", Value.of(outline.isEmpty() ? List.of() : List.of(Value.of(outline))));
          }
        });
  }

  /** Returns no points for a shape that fills its cell. */
  private List<Vector2d> outline() {
    return switch (this) {
      case SOLID, ONE_WAY, NONE -> List.of();
      case SLOPE_UP -> slope(0, 1);
      case LOW_UP -> slope(0, 0.5);
      case HIGH_UP -> slope(0.5, 1);
      case SLOPE_DOWN -> slope(1, 0);
      case HIGH_DOWN -> slope(1, 0.5);
      case LOW_DOWN -> slope(0.5, 0);
    };
  }

  private static List<Vector2d> slope(double left, double right) {
    return Stream.of(
            new Vector2d(0, 0), new Vector2d(1, 0), new Vector2d(1, right), new Vector2d(0, left))
        .distinct()
        .toList();
  }
}
