package dev.trunnion.editor.feature.tilemap;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/** A rectangle of cells, from its bottom left one. */
public record CellArea(int x, int y, int width, int height) {
  /** Returns the area that has two cells as opposite corners. */
  static CellArea between(Vector2ic a, Vector2ic b) {
    return new CellArea(
        Math.min(a.x(), b.x()),
        Math.min(a.y(), b.y()),
        Math.abs(a.x() - b.x()) + 1,
        Math.abs(a.y() - b.y()) + 1);
  }

  static CellArea around(Vector2ic middle, int reach) {
    return new CellArea(middle.x() - reach, middle.y() - reach, 2 * reach + 1, 2 * reach + 1);
  }

  boolean contains(Vector2ic cell) {
    return cell.x() >= x && cell.x() < x + width && cell.y() >= y && cell.y() < y + height;
  }

  /** Returns its cell that is nearest to another. */
  Vector2i clamp(Vector2ic cell) {
    return new Vector2i(
        Math.max(x, Math.min(x + width - 1, cell.x())),
        Math.max(y, Math.min(y + height - 1, cell.y())));
  }

  CellArea moved(int right, int up) {
    return new CellArea(x + right, y + up, width, height);
  }

  /** Returns its cells, row by row from the bottom. */
  public List<Vector2i> cells() {
    return IntStream.range(0, width * height)
        .mapToObj(i -> new Vector2i(x + i % width, y + i / width))
        .toList();
  }
}
