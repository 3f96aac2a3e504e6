package dev.trunnion.render.internal.light;

import static dev.trunnion.render.internal.light.TileAllocator.PAGE_CELLS;
import static dev.trunnion.render.internal.light.TileAllocator.PAGE_SIDE;

import java.util.List;

/**
 * Shares the atlas among the lights. A tile's side follows its light's size on screen, times one
 * scale that falls until all fit. Both have hysteresis, since a tile that changes is drawn again.
 */
final class TileBudget {
  static final int MAX_PAGES = 36;

  private static final int CAPACITY = MAX_PAGES * PAGE_CELLS;

  /** How far the ideal side must pass the bounds of a tile's present one. */
  private static final double HYSTERESIS = 1.25;

  private static final double SCALE_STEP = 1.1;

  /** The scale rises again only while that leaves the atlas at most this full. */
  private static final double REGROWTH_LOAD = 0.75;

  final TileAllocator tiles = new TileAllocator(MAX_PAGES);

  private double scale = 1;

  /** Gives tiles to all lights, which must not have more faces than the atlas has cells. */
  void assign(List<ShadowedLight> lights) {
    while (scale < 1 && demand(lights, scale * SCALE_STEP) <= REGROWTH_LOAD * CAPACITY) {
      scale = Math.min(1, scale * SCALE_STEP);
    }
    while (demand(lights, scale) > CAPACITY) {
      scale /= SCALE_STEP;
    }
    for (int i = 0; i < lights.size(); i++) {
      ShadowedLight light = lights.get(i);
      light.wantedSide = sideOf(light, scale);
      if (light.side != light.wantedSide) {
        light.release(tiles);
      }
    }
    // The largest go first, since they may evict smaller ones.
    for (int side = PAGE_SIDE; side > 0; side /= 2) {
      for (int i = 0; i < lights.size(); i++) {
        ShadowedLight light = lights.get(i);
        while (light.side == 0 && light.wantedSide == side && !light.allocate(side, tiles)) {
          evict(lights, tiles.leastUsed(side), side);
        }
      }
    }
  }

  /** Defragments: there are enough free cells, but smaller tiles lie scattered among them. */
  private void evict(List<ShadowedLight> lights, int tile, int side) {
    for (int i = 0; i < lights.size(); i++) {
      if (lights.get(i).hasTileIn(tile, side)) {
        lights.get(i).release(tiles);
      }
    }
  }

  private static int demand(List<ShadowedLight> lights, double scale) {
    int cells = 0;
    for (int i = 0; i < lights.size(); i++) {
      int side = sideOf(lights.get(i), scale);
      cells += side * side * lights.get(i).faceCount();
    }
    return cells;
  }

  /** A range that fills the view's height gets whole pages. */
  private static int sideOf(ShadowedLight light, double scale) {
    double ideal = PAGE_SIDE * light.sizeOnScreen * scale;
    if (ideal > light.side / 2.0 / HYSTERESIS && ideal <= light.side * HYSTERESIS) {
      return light.side;
    }
    int side = 1;
    while (side < ideal && side < PAGE_SIDE) {
      side *= 2;
    }
    return side;
  }
}
