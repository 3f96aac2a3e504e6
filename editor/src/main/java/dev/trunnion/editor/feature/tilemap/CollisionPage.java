package dev.trunnion.editor.feature.tilemap;

import dev.trunnion.editor.command.ComponentKey;
import dev.trunnion.editor.command.ComponentPropertySet;
import dev.trunnion.editor.context.EditorContext;
import dev.trunnion.editor.context.OverlayCanvas;
import dev.trunnion.editor.widget.Rect;
import dev.trunnion.editor.widget.Theme;
import dev.trunnion.editor.widget.Ui;
import dev.trunnion.physics.Collider;
import dev.trunnion.physics.Shape;
import dev.trunnion.tilemap.Tile;
import dev.trunnion.tilemap.Tilemap;
import imgui.ImGui;
import java.util.List;
import org.joml.Vector2d;

/** The tab that gives tiles their collision shapes. */
final class CollisionPage implements TilesetPage {
  private static final int BUTTONS_IN_ROW = 3;

  private final EditorContext context;
  private final Painter painter;
  private final Ui ui;
  private TileShape shape = TileShape.SOLID;
  private List<Integer> dragged = List.of();

  CollisionPage(EditorContext context, Painter painter) {
    this.context = context;
    this.painter = painter;
    ui = context.ui;
  }

  @Override
  public String name() {
    return "Collision";
  }

  @Override
  public void drawColumn(Palette palette) {
    float width = (ImGui.getContentRegionAvailX() - ui.px(8)) / BUTTONS_IN_ROW;
    TileShape[] shapes = TileShape.values();
    for (int i = 0; i < shapes.length; i++) {
      if (i % BUTTONS_IN_ROW > 0) {
        ui.sameLine(4);
      }
      shape = ui.button(shapes[i].label, width, shape == shapes[i]) ? shapes[i] : shape;
    }
    ui.paragraph("Click a tile, or drag over a block, to give it this shape.", Theme.DIM);
    Tilemap map = painter.map();
    if (map != null && !map.gameObject().hasComponent(Collider.class)) {
      ui.warning("Nothing collides with this map until it has a Collider.");
      if (ui.button("Add a Collider")) {
        context.run(
            ComponentPropertySet.add(
                new ComponentKey("Collider", null),
                List.of(map.gameObject()),
                added -> ((Collider) added).setShapes(Shape.tiles())));
      }
    }
  }

  @Override
  public void decorate(Palette palette, int number, Rect box) {
    Tile tile = palette.tileset().tile(number);
    int color = tile.oneWay ? Theme.WARNING : Theme.COLLIDER;
    // Dimmed, so that a shape shows on a picture of its own colour.
    box.fill(Theme.faded(Theme.BACKDROP, 0.45), 0);
    if (tile.solid && tile.polygons.isEmpty()) {
      float bottom = tile.oneWay ? box.top() + box.height() / 4 : box.bottom();
      Rect solid = new Rect(box.left(), box.top(), box.right(), bottom);
      solid.fill(Theme.faded(color, 0.4), 0);
      solid.outline(color, 0, ui.px(1));
    } else if (tile.solid) {
      OverlayCanvas canvas = new OverlayCanvas(ui, box);
      for (List<Vector2d> polygon : tile.polygons) {
        List<Vector2d> pixels =
            polygon.stream()
                .map(point -> new Vector2d(point.x * box.width(), (1 - point.y) * box.height()))
                .toList();
        for (int i = 0; i < pixels.size(); i++) {
          canvas.line(pixels.get(i), pixels.get((i + 1) % pixels.size()), color, 2);
        }
      }
    }
    if (dragged.contains(number)) {
      TilesetPage.highlight(ui, box);
    }
  }

  @Override
  public void drag(Palette palette, SheetView.Drag drag) {
    List<Integer> tiles = drag.sheet().tilesIn(drag.block());
    TileShape given = shape;
    dragged = drag.isLast() ? List.of() : tiles;
    if (drag.isLast()) {
      context.run(
          TilesetPage.change(
              context,
              palette,
              "Set the collision of tiles",
              all -> TilesetEdits.withTiles(all, tiles, given::applyTo)));
    }
  }
}
