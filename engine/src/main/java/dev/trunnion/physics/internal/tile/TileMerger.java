package dev.trunnion.physics.internal.tile;

import dev.trunnion.tilemap.Tile;
import dev.trunnion.tilemap.TileOrientation;
import dev.trunnion.tilemap.Tilemap;
import dev.trunnion.tilemap.Tileset;
import dev.trunnion.tilemap.internal.Cell;
import dev.trunnion.tilemap.internal.Chunk;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector2d;

/**
 * Makes the convex pieces of a tilemap's chunks. Rectangles are merged along rows, and then rows of
 * equal extent are stacked. The pieces depend on a chunk's cells alone, not on its past edits.
 */
public final class TileMerger {
  /** What all cells with one tile in one orientation have in common. */
  private record Form(List<Outline> outlines, boolean isOneWay) {}

  private final Tilemap map;
  private final Tileset tileset;
  private final Map<Integer, Form> forms = new HashMap<>();
  private final Outline square =
      new Outline(
          List.of(new Vector2d(0, 0), new Vector2d(1, 0), new Vector2d(1, 1), new Vector2d(0, 1)));

  public TileMerger(Tilemap map, Tileset tileset) {
    this.map = map;
    this.tileset = tileset;
  }

  /** Returns whether a polygon encloses anything. */
  public static boolean hasArea(List<Vector2d> polygon) {
    return polygon != null
        && polygon.stream().allMatch(Objects::nonNull)
        && !ConvexDecomposition.of(polygon).isEmpty();
  }

  public List<TilePiece> piecesOf(Chunk chunk) {
    List<TilePiece> pieces = new ArrayList<>();
    List<TilePiece> runs = new ArrayList<>();
    for (int y = chunk.bottom(); y < chunk.bottom() + Chunk.SIZE; y++) {
      for (int x = chunk.left(); x < chunk.left() + Chunk.SIZE; x++) {
        int cell = chunk.get(x, y);
        if (cell != Cell.EMPTY) {
          add(formOf(cell, x, y), x, y, pieces, runs);
        }
      }
    }
    stack(runs, pieces);
    return pieces;
  }

  private void add(Form form, int x, int y, List<TilePiece> polygons, List<TilePiece> runs) {
    for (Outline outline : form.outlines()) {
      if (outline.isRectangle) {
        addToRuns(
            new TilePiece(
                square,
                form.isOneWay(),
                x + outline.min.x,
                y + outline.min.y,
                x + outline.max.x,
                y + outline.max.y),
            runs);
      } else {
        polygons.add(new TilePiece(outline, form.isOneWay(), x, y, x + 1.0, y + 1.0));
      }
    }
  }

  private static void addToRuns(TilePiece next, List<TilePiece> runs) {
    TilePiece last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
    if (last != null
        && last.right == next.left
        && last.bottom == next.bottom
        && last.top == next.top
        && last.isOneWay == next.isOneWay) {
      last.right = next.right;
    } else {
      runs.add(next);
    }
  }

  /** Each row of one-way tiles stays a platform of its own. */
  private static void stack(List<TilePiece> runs, List<TilePiece> dest) {
    Map<List<Double>, TilePiece> byTopEdge = new HashMap<>();
    for (TilePiece run : runs) {
      TilePiece below =
          run.isOneWay ? null : byTopEdge.remove(List.of(run.left, run.right, run.bottom));
      if (below == null) {
        dest.add(run);
      } else {
        below.top = run.top;
      }
      if (!run.isOneWay) {
        byTopEdge.put(List.of(run.left, run.right, run.top), below == null ? run : below);
      }
    }
  }

  private Form formOf(int cell, int x, int y) {
    Form form = forms.get(cell);
    if (form == null) {
      Tile tile = tileset.tile(Cell.tile(cell));
      form = new Form(outlinesOf(tile, map.orientation(x, y)), tile.oneWay);
      forms.put(cell, form);
    }
    return form;
  }

  private List<Outline> outlinesOf(Tile tile, TileOrientation orientation) {
    if (!tile.solid) {
      return List.of();
    } else if (tile.polygons.isEmpty()) {
      return List.of(square);
    }
    return tile.polygons.stream()
        .filter(TileMerger::hasArea)
        .map(polygon -> polygon.stream().map(corner -> oriented(corner, orientation)).toList())
        .flatMap(polygon -> ConvexDecomposition.of(polygon).stream())
        .map(Outline::new)
        .toList();
  }

  private static Vector2d oriented(Vector2d corner, TileOrientation orientation) {
    double x = orientation.isTransposed() ? 1 - corner.y : corner.x;
    double y = orientation.isTransposed() ? 1 - corner.x : corner.y;
    return new Vector2d(orientation.isFlippedX() ? 1 - x : x, orientation.isFlippedY() ? 1 - y : y);
  }
}
