package dev.trunnion.editor.feature.tilemap;

import dev.trunnion.tilemap.TileOrientation;
import dev.trunnion.tilemap.Tilemap;
import org.joml.Vector2ic;

/** A tile, or {@link Tilemap#EMPTY}, that is to go into a cell. */
public record Placement(int x, int y, int tile, TileOrientation orientation) {
  static Placement erasing(Vector2ic cell) {
    return new Placement(cell.x(), cell.y(), Tilemap.EMPTY, TileOrientation.UPRIGHT);
  }
}
