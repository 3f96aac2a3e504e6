package dev.trunnion.importer.map;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.trunnion.schema.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Converts a Wang set, which colours tiles' edges and corners, to terrains, which own whole cells.
 * A tile goes to the first of its colours, and a terrain takes its borders with one other colour.
 */
final class TiledTerrains {
  /** In the order of a Wang id. */
  private static final List<String> SIDES = List.of("n", "ne", "e", "se", "s", "sw", "w", "nw");

  private TiledTerrains() {}

  static void add(Node set, TiledTileset tileset, ObjectNode entries, MapFiles files) {
    List<Node> colors = set.get("colors").items();
    if (colors.isEmpty()) {
      return;
    }
    boolean isOfCorners = set.get("type").text("").equals("corner");
    Map<Integer, Integer> borders = new HashMap<>();
    for (Node tile : set.get("wangtiles").items()) {
      int[] sides = sidesOf(tile.get("wangid"), colors.size());
      int[] used = IntStream.of(sides).filter(color -> color > 0).distinct().sorted().toArray();
      if (used.length == 0) {
        continue;
      }
      int id = tile.get("tileid").count();
      ObjectNode entry = entries.withObjectProperty(String.valueOf(tileset.numberOf(id)));
      if (entry.has("terrain")
          || used.length > 2
          || (used.length == 2 && borders.computeIfAbsent(used[0], own -> used[1]) != used[1])) {
        files.warn(
            set,
            "some tiles of the terrain set \"%s\" are in no terrain of it here, where a tile has one terrain, and that borders one other"
                .formatted(set.get("name").text("")));
        continue;
      }
      String name = colors.get(used[0] - 1).get("name").text("");
      entry.put("terrain", name.isEmpty() ? set.get("name").text("") + " " + used[0] : name);
      entry.put("weight", Math.max(tileset.tile(id).get("probability").number(1), 0));
      ArrayNode joins = entry.putArray("joins");
      for (int i = 0; i < sides.length; i++) {
        boolean isJoined =
            (isOfCorners && i % 2 == 0)
                ? (sides[i + 1] == used[0] && sides[(i + 7) % 8] == used[0])
                : sides[i] == used[0];
        if (isJoined) {
          joins.add(SIDES.get(i));
        }
      }
    }
  }

  private static int[] sidesOf(Node id, int colors) {
    int[] sides =
        (id.is(Value.Kind.STRING) ? id.split(",") : id.items())
            .stream().mapToInt(Node::count).toArray();
    if (sides.length != SIDES.size() || IntStream.of(sides).anyMatch(color -> color > colors)) {
      throw id.mismatch("8 numbers from 0 to " + colors);
    }
    return sides;
  }
}
