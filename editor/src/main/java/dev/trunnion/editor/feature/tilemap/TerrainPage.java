package dev.trunnion.editor.feature.tilemap;

import dev.trunnion.editor.context.EditorContext;
import dev.trunnion.editor.widget.Icon;
import dev.trunnion.editor.widget.Rect;
import dev.trunnion.editor.widget.Theme;
import dev.trunnion.editor.widget.Ui;
import dev.trunnion.schema.Value;
import dev.trunnion.tilemap.Terrain;
import dev.trunnion.tilemap.Tile;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/**
 * The tab that makes tiles the pieces of a terrain. Each tile is three by three zones: its middle
 * is its membership, and the others are its joins.
 */
final class TerrainPage implements TilesetPage {
  private static final Map<Terrain.Side, Vector2ic> ZONES =
      Map.of(
          Terrain.Side.NW, new Vector2i(0, 0),
          Terrain.Side.N, new Vector2i(1, 0),
          Terrain.Side.NE, new Vector2i(2, 0),
          Terrain.Side.W, new Vector2i(0, 1),
          Terrain.Side.E, new Vector2i(2, 1),
          Terrain.Side.SW, new Vector2i(0, 2),
          Terrain.Side.S, new Vector2i(1, 2),
          Terrain.Side.SE, new Vector2i(2, 2));

  private final EditorContext context;
  private final Ui ui;

  /** It is in the tileset only once a tile has it. */
  private String terrain = "";

  private String tileset = "";
  private List<Integer> dragged = List.of();

  TerrainPage(EditorContext context) {
    this.context = context;
    ui = context.ui;
  }

  @Override
  public String name() {
    return "Terrains";
  }

  @Override
  public void drawColumn(Palette palette) {
    Set<String> names = new TreeSet<>(palette.tileset().terrains());
    if (terrain.isEmpty() || !tileset.equals(palette.path())) {
      tileset = palette.path();
      terrain = names.stream().findFirst().orElse("Ground");
    }
    names.add(terrain);
    for (String name : names) {
      terrain = ui.row(Icon.SCENE, name, "", name.equals(terrain)) ? name : terrain;
    }
    if (ui.button("New Terrain")) {
      context.prompt.ask("Name the terrain", "", name -> terrain = name);
    }
    ui.paragraph(
        "Drag over a block, such as 3 by 3, to join its tiles to each other. Click a tile's side or corner if the terrain goes on there, and its middle to add or remove it.",
        Theme.DIM);
  }

  @Override
  public void decorate(Palette palette, int number, Rect box) {
    Tile tile = palette.tileset().tile(number);
    if (!tile.terrain.isEmpty()) {
      int color = Theme.faded(tile.terrain.equals(terrain) ? Theme.ACCENT : Theme.DIM, 0.75);
      zone(box, new Vector2i(1, 1)).fill(color, 0);
      ZONES.forEach((side, zone) -> zone(box, zone).fill(tile.joins.contains(side) ? color : 0, 0));
    }
    if (dragged.contains(number)) {
      TilesetPage.highlight(ui, box);
    }
  }

  @Override
  public void drag(Palette palette, SheetView.Drag drag) {
    List<Integer> tiles = drag.sheet().tilesIn(drag.block());
    dragged = drag.isLast() || tiles.size() == 1 ? List.of() : tiles;
    if (drag.isLast()) {
      context.run(
          TilesetPage.change(
              context,
              palette,
              "Mark tiles as " + terrain,
              tiles.size() == 1 ? toggle(palette, drag, terrain) : join(drag, terrain)));
    }
  }

  private static UnaryOperator<Value> toggle(Palette palette, SheetView.Drag drag, String terrain) {
    Vector2i zone = new Vector2i((int) (drag.place().x * 3) % 3, (int) (drag.place().y * 3) % 3);
    Set<Terrain.Side> clicked = sidesWhere(zone::equals);
    Tile tile = palette.tileset().tile(drag.tile());
    boolean isMember = tile.terrain.equals(terrain);
    Set<Terrain.Side> joins =
        ZONES.keySet().stream()
            .filter(side -> (isMember && tile.joins.contains(side)) != clicked.contains(side))
            .collect(Collectors.toSet());
    return all ->
        TilesetEdits.withTiles(
            all,
            List.of(drag.tile()),
            fields ->
                isMember && clicked.isEmpty()
                    ? TilesetEdits.withoutTerrain(fields)
                    : TilesetEdits.withTerrain(fields, terrain, joins));
  }

  private static UnaryOperator<Value> join(SheetView.Drag drag, String terrain) {
    return all -> {
      Value edited = all;
      for (Vector2i cell : drag.block().cells()) {
        Set<Terrain.Side> joins =
            sidesWhere(zone -> drag.block().contains(new Vector2i(cell).add(zone).sub(1, 1)));
        edited =
            TilesetEdits.withTiles(
                edited,
                List.of(drag.sheet().tileAt(cell)),
                fields -> TilesetEdits.withTerrain(fields, terrain, joins));
      }
      return edited;
    };
  }

  private static Set<Terrain.Side> sidesWhere(Predicate<Vector2ic> zoneMatches) {
    return ZONES.entrySet().stream()
        .filter(entry -> zoneMatches.test(entry.getValue()))
        .map(Map.Entry::getKey)
        .collect(Collectors.toSet());
  }

  private static Rect zone(Rect box, Vector2ic zone) {
    float left = box.left() + zone.x() * box.width() / 3;
    float top = box.top() + zone.y() * box.height() / 3;
    return new Rect(left, top, left + box.width() / 3, top + box.height() / 3);
  }
}
