package dev.trunnion.editor.feature.tilemap;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/** Rasterizes lines and flood fills into cells. */
final class CellShapes {
  private CellShapes() {}

  /** Returns the cells from one to another, each touching the last by a side or a corner. */
  static List<Vector2i> line(Vector2ic from, Vector2ic to) {
    int right = to.x() - from.x();
    int up = to.y() - from.y();
    int steps = Math.max(Math.abs(right), Math.abs(up));
    return IntStream.rangeClosed(0, steps)
        .mapToDouble(step -> (double) step / Math.max(steps, 1))
        .mapToObj(
            part ->
                new Vector2i(from).add((int) Math.round(part * right), (int) Math.round(part * up)))
        .toList();
  }

  /** Returns the matching cells that are connected to one by their sides, within a limit. */
  static List<Vector2i> flood(Vector2ic start, CellArea limit, Predicate<Vector2ic> matches) {
    List<Vector2i> found = new ArrayList<>();
    BitSet seen = new BitSet();
    Consumer<Vector2i> visit =
        cell -> {
          int index = (cell.y - limit.y()) * limit.width() + cell.x - limit.x();
          if (limit.contains(cell) && !seen.get(index) && matches.test(cell)) {
            seen.set(index);
            found.add(cell);
          }
        };
    visit.accept(new Vector2i(start));
    for (int next = 0; next < found.size(); next++) {
      Vector2i cell = found.get(next);
      visit.accept(new Vector2i(cell.x + 1, cell.y));
      visit.accept(new Vector2i(cell.x - 1, cell.y));
      visit.accept(new Vector2i(cell.x, cell.y + 1));
      visit.accept(new Vector2i(cell.x, cell.y - 1));
    }
    return found;
  }
}
