package dev.trunnion.editor.feature.tilemap;

import dev.trunnion.tilemap.TileOrientation;
import dev.trunnion.tilemap.Tilemap;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/** A block of tiles, row by row from the bottom: a brush, or a copy of a part of a map. */
record Stamp(int width, int height, List<Stamp.Entry> entries) {
  record Entry(int tile, TileOrientation orientation) {
    static final Entry EMPTY = upright(Tilemap.EMPTY);

    static Entry upright(int tile) {
      return new Entry(tile, TileOrientation.UPRIGHT);
    }

    Entry with(UnaryOperator<TileOrientation> change) {
      return tile == Tilemap.EMPTY ? this : new Entry(tile, change.apply(orientation));
    }
  }

  static Stamp of(int tile) {
    return new Stamp(1, 1, List.of(Entry.upright(tile)));
  }

  static Stamp of(CellArea area, Function<Vector2i, Entry> entryAt) {
    return new Stamp(area.width(), area.height(), area.cells().stream().map(entryAt).toList());
  }

  static Stamp copyOf(Tilemap map, CellArea area) {
    return of(
        area,
        cell ->
            map.tile(cell.x, cell.y) == Tilemap.EMPTY
                ? Entry.EMPTY
                : new Entry(map.tile(cell.x, cell.y), map.orientation(cell.x, cell.y)));
  }

  boolean isEmpty() {
    return entries.stream().allMatch(Entry.EMPTY::equals);
  }

  /** Returns the area that it covers with its middle on a cell. */
  CellArea centredOn(Vector2ic cell) {
    return new CellArea(cell.x() - (width - 1) / 2, cell.y() - (height - 1) / 2, width, height);
  }

  /** Returns what a cell gets when this is repeated in all directions from an area. */
  Placement placementAt(Vector2ic cell, CellArea first) {
    Entry entry =
        at(Math.floorMod(cell.x() - first.x(), width), Math.floorMod(cell.y() - first.y(), height));
    return new Placement(cell.x(), cell.y(), entry.tile(), entry.orientation());
  }

  /** Returns the same for many cells. Its gaps leave cells as they are. */
  List<Placement> placementsAt(Collection<Vector2i> cells, CellArea first) {
    return cells.stream()
        .map(cell -> placementAt(cell, first))
        .filter(placement -> placement.tile() != Tilemap.EMPTY)
        .toList();
  }

  Stamp flippedX() {
    return of(
        new CellArea(0, 0, width, height),
        cell -> at(width - 1 - cell.x, cell.y).with(TileOrientation::flippedX));
  }

  Stamp flippedY() {
    return of(
        new CellArea(0, 0, width, height),
        cell -> at(cell.x, height - 1 - cell.y).with(TileOrientation::flippedY));
  }

  /** Returns this turned a quarter clockwise. */
  Stamp turned() {
    return of(
        new CellArea(0, 0, /* width= */ height, /* height= */ width),
        cell -> at(width - 1 - cell.y, cell.x).with(TileOrientation::turned));
  }

  private Entry at(int x, int y) {
    return entries.get(y * width + x);
  }
}
