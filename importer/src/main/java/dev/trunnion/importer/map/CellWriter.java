package dev.trunnion.importer.map;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Collects a tilemap's cells as the runs that a scene file has. */
final class CellWriter {
  /** The tiles that some cell has. */
  final Set<Integer> tiles = new TreeSet<>();

  private final Map<String, StringBuilder> runs = new LinkedHashMap<>();
  private StringBuilder run = new StringBuilder();
  private int nextX;
  private int lastY;

  void add(int x, int y, int tile, boolean transposed, boolean flippedX, boolean flippedY) {
    if (run.isEmpty() || x != nextX || y != lastY) {
      run = new StringBuilder();
      runs.put(x + "," + y, run);
    } else {
      run.append(' ');
    }
    run.append(tile).append(transposed ? "d" : "");
    run.append(flippedX ? "x" : "").append(flippedY ? "y" : "");
    tiles.add(tile);
    nextX = x + 1;
    lastY = y;
  }

  void writeTo(ObjectNode cells) {
    runs.forEach((place, text) -> cells.put(place, text.toString()));
  }
}
