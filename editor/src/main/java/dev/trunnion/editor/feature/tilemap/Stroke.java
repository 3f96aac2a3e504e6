package dev.trunnion.editor.feature.tilemap;

import dev.trunnion.tilemap.Tilemap;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/** One drag of a tool over a map, from the press to where the mouse is now. */
final class Stroke {
  final PaintTool tool;
  final boolean erases;

  private final Stamp stamp;
  private final Vector2i start;
  private final CellArea first;
  private final Set<Vector2i> covered = new LinkedHashSet<>();
  private Vector2i end;

  Stroke(PaintTool tool, Stamp stamp, boolean erases, Vector2i start) {
    this.tool = tool;
    this.erases = erases;
    this.stamp = erases ? Stamp.of(Tilemap.EMPTY) : stamp;
    this.start = start;
    end = start;
    first = this.stamp.centredOn(start);
    stampAlong(start, start);
  }

  boolean isFreehand() {
    return tool == PaintTool.BRUSH || tool == PaintTool.ERASE;
  }

  /** Moves its end, and returns whether that is another cell. */
  boolean moveTo(Vector2ic cell) {
    Vector2i last = end;
    end = CellArea.around(isFreehand() ? last : start, GridOverlay.REACH).clamp(cell);
    if (end.equals(last)) {
      return false;
    } else if (isFreehand()) {
      stampAlong(last, end);
    } else if (tool == PaintTool.LINE) {
      covered.clear();
      stampAlong(start, end);
    }
    return true;
  }

  /** Returns the rectangle between its ends. */
  CellArea area() {
    return CellArea.between(start, end);
  }

  /** Returns an area moved as far as the mouse was. */
  CellArea carry(CellArea area) {
    return area.moved(end.x - start.x, end.y - start.y);
  }

  List<Placement> placements() {
    return tool == PaintTool.RECTANGLE
        ? placementsAt(area().cells(), area())
        : placementsAt(covered, first);
  }

  /** Returns the placements that flood the cells which are like its first. */
  List<Placement> flood(CellArea limit, Predicate<Vector2ic> matches) {
    return placementsAt(CellShapes.flood(start, limit, matches), first);
  }

  private List<Placement> placementsAt(Collection<Vector2i> cells, CellArea origin) {
    return erases
        ? cells.stream().map(Placement::erasing).toList()
        : stamp.placementsAt(cells, origin);
  }

  /** A block is laid side by side with its first copy, so that dragging does not smear it. */
  private void stampAlong(Vector2ic from, Vector2ic to) {
    CellShapes.line(from, to).stream()
        .map(
            cell ->
                first.moved(
                    Math.floorDiv(cell.x - first.x(), first.width()) * first.width(),
                    Math.floorDiv(cell.y - first.y(), first.height()) * first.height()))
        .distinct()
        .forEach(copy -> covered.addAll(copy.cells()));
  }
}
