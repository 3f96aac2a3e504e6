package dev.trunnion.tilemap;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Autotiling: paints cells as one kind of ground, and gives each the tile whose edges and corners
 * fit its neighbours. Where no tile fits exactly, as in a set of only nine, it takes the nearest.
 * Get one from {@link Tileset#terrain}.
 */
public final class Terrain {
  /** A neighbour of a cell. North is towards +y, and east towards +x. */
  public enum Side {
    /** Above. */
    N(0, 1),
    /** Above and to the right. */
    NE(1, 1),
    /** To the right. */
    E(1, 0),
    /** Below and to the right. */
    SE(1, -1),
    /** Below. */
    S(0, -1),
    /** Below and to the left. */
    SW(-1, -1),
    /** To the left. */
    W(-1, 0),
    /** Above and to the left. */
    NW(-1, 1);

    private final int x;
    private final int y;

    Side(int x, int y) {
      this.x = x;
      this.y = y;
    }
  }

  private record Piece(int tile, int joins, double weight) {}

  /** A side's bit is at its index here, so the edges' bits are the even ones. */
  private static final List<Side> SIDES = List.of(Side.values());

  private static final int EDGES = 0b0101_0101;

  private final String name;
  private final List<Piece> pieces = new ArrayList<>();
  private final BitSet members = new BitSet();

  Terrain(String name, Map<Integer, Tile> tiles) {
    this.name = name;
    tiles.forEach(
        (number, tile) -> {
          if (tile.terrain.equals(name)) {
            int joins =
                tile.joins.stream()
                    .filter(Objects::nonNull)
                    .mapToInt(side -> 1 << SIDES.indexOf(side))
                    .reduce(0, (all, bit) -> all | bit);
            pieces.add(new Piece(number, withoutLoneCorners(joins), tile.weight));
            members.set(number);
          }
        });
  }

  /** Returns its name in its tileset. */
  public String name() {
    return name;
  }

  /** Returns whether a cell has one of its tiles. */
  public boolean covers(Tilemap map, int x, int y) {
    int tile = map.tile(x, y);
    return tile != Tilemap.EMPTY && members.get(tile);
  }

  /** Makes a cell part of this terrain, and fits it and its neighbours to each other. */
  public void paint(Tilemap map, int x, int y) {
    map.setTile(x, y, choose(map, x, y));
    fitAround(map, x, y);
  }

  /** Erases a cell, and fits its neighbours of this terrain to the gap. */
  public void erase(Tilemap map, int x, int y) {
    map.erase(x, y);
    fitAround(map, x, y);
  }

  /** Fits the neighbours of a cell that are of this terrain, after that has changed otherwise. */
  public void fitAround(Tilemap map, int x, int y) {
    for (int i = 0; i < SIDES.size(); i++) {
      int besideX = x + SIDES.get(i).x;
      int besideY = y + SIDES.get(i).y;
      if (covers(map, besideX, besideY)) {
        map.setTile(besideX, besideY, choose(map, besideX, besideY));
      }
    }
  }

  /**
   * Among the pieces that fit best, it goes by the cell alone, so the order of painting never
   * shows.
   */
  private int choose(Tilemap map, int x, int y) {
    int around = 0;
    for (int i = 0; i < SIDES.size(); i++) {
      around |= covers(map, x + SIDES.get(i).x, y + SIDES.get(i).y) ? 1 << i : 0;
    }
    around = withoutLoneCorners(around);
    int leastMisfit = Integer.MAX_VALUE;
    int chosen = Tilemap.EMPTY;
    double total = 0;
    for (int i = 0; i < pieces.size(); i++) {
      Piece piece = pieces.get(i);
      int wrong = piece.joins() ^ around;
      // One wrong edge is worse than four wrong corners.
      int misfit = 5 * Integer.bitCount(wrong & EDGES) + Integer.bitCount(wrong & ~EDGES);
      if (misfit < leastMisfit) {
        leastMisfit = misfit;
        chosen = piece.tile();
        total = piece.weight();
      } else if (misfit == leastMisfit) {
        total += piece.weight();
        chosen = noise(x, y, piece.tile()) * total < piece.weight() ? piece.tile() : chosen;
      }
    }
    return chosen;
  }

  /** A corner shows only between two edges that are joined. */
  private static int withoutLoneCorners(int sides) {
    int edges = sides & EDGES;
    return edges | (sides & (edges << 1) & (edges >> 1 | edges << 7));
  }

  /** Returns a hash from 0 up to 1. */
  private static double noise(int x, int y, int tile) {
    long hash =
        (x * 0x9E3779B97F4A7C15L) ^ (y * 0xC2B2AE3D27D4EB4FL) ^ (tile * 0x165667B19E3779F9L);
    hash = (hash ^ hash >>> 32) * 0xD6E8FEB86659FD93L;
    hash = (hash ^ hash >>> 32) * 0xD6E8FEB86659FD93L;
    return (double) (hash >>> 11) / (1L << 53);
  }
}
