package dev.trunnion.editor.feature.tilemap;

import static java.util.Objects.requireNonNull;

import dev.trunnion.schema.Value;
import dev.trunnion.schema.internal.MapValues;
import dev.trunnion.schema.internal.UncheckedValues;
import dev.trunnion.tilemap.Terrain;
import dev.trunnion.tilemap.TileSheet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Changes to a tileset's saved fields. */
final class TilesetEdits {
  static final String TILES = "tiles";

  private static final String SHEETS = "sheets";
  private static final String TERRAIN = "terrain";
  private static final String JOINS = "joins";
  private static final double SECONDS_A_FRAME = 0.15;

  private TilesetEdits() {}

  static Value tileIn(Value tileset, int tile) {
    return UncheckedValues.entriesOf(tileset.get(TILES))
        .getOrDefault(Integer.toString(tile), MapValues.EMPTY);
  }

  /** Changes some tiles' entries. One that is left with no fields is removed. */
  static Value withTiles(Value tileset, List<Integer> tiles, UnaryOperator<Value> update) {
    Map<String, Value> entries = new LinkedHashMap<>(UncheckedValues.entriesOf(tileset.get(TILES)));
    for (int tile : tiles) {
      Value next = update.apply(tileIn(tileset, tile));
      entries.compute(Integer.toString(tile), (key, old) -> next.asMap().isEmpty() ? null : next);
    }
    return MapValues.with(tileset, TILES, Value.of(entries));
  }

  static Value withSheet(Value tileset, TileSheet sheet) {
    List<Value> sheets = new ArrayList<>(UncheckedValues.itemsOf(tileset.get(SHEETS)));
    sheets.add(
        Value.of(
            Map.of(
                "texture", Value.of(requireNonNull(sheet.texture).path()),
                "firstTile", Value.of(sheet.firstTile),
                "tileWidth", Value.of(sheet.tileWidth),
                "tileHeight", Value.of(sheet.tileHeight),
                "margin", Value.of(sheet.margin),
                "spacing", Value.of(sheet.spacing))));
    return MapValues.with(tileset, SHEETS, Value.of(sheets));
  }

  static Value withTerrain(Value tile, String terrain, Set<Terrain.Side> joins) {
    List<Value> sides =
        joins.stream()
            .sorted()
            .map(side -> Value.of(side.name().toLowerCase(Locale.ROOT)))
            .toList();
    return MapValues.with(MapValues.with(tile, TERRAIN, Value.of(terrain)), JOINS, Value.of(sides));
  }

  static Value withoutTerrain(Value tile) {
    return MapValues.with(MapValues.with(tile, TERRAIN, null), JOINS, null);
  }

  static Value withFrames(Value tile, List<Integer> frames) {
    return MapValues.with(
        tile,
        "frames",
        Value.of(
            frames.stream()
                .map(
                    frame ->
                        Value.of(
                            Map.of("tile", Value.of(frame), "seconds", Value.of(SECONDS_A_FRAME))))
                .toList()));
  }
}
