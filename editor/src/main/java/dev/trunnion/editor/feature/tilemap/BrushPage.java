package dev.trunnion.editor.feature.tilemap;

import dev.trunnion.editor.context.EditorContext;
import dev.trunnion.editor.context.Memo;
import dev.trunnion.editor.widget.Rect;
import dev.trunnion.editor.widget.Theme;
import dev.trunnion.editor.widget.Ui;
import dev.trunnion.tilemap.TileSheet;
import dev.trunnion.tilemap.Tilemap;
import java.util.Set;
import java.util.stream.Collectors;

/** The tab that chooses a block of tiles, or a terrain, to paint with. */
final class BrushPage implements TilesetPage {
  private final EditorContext context;
  private final Painter painter;
  private final Memo<Set<Integer>> chosen = new Memo<>();

  BrushPage(EditorContext context, Painter painter) {
    this.context = context;
    this.painter = painter;
  }

  @Override
  public String name() {
    return "Paint";
  }

  @Override
  public void drawColumn(Palette palette) {
    Ui ui = context.ui;
    if (painter.map() == null) {
      if (ui.button("Add a Tilemap with These Tiles")) {
        TileSheet first = palette.tileset().sheets().stream().findFirst().orElseGet(TileSheet::new);
        context.run(NewSheetForm.addTilemap(palette.path(), first, Tilemap.Layout.ORTHOGONAL));
      }
      return;
    }
    for (String terrain : palette.tileset().terrains()) {
      int tile = palette.tileOf(terrain);
      if (ui.row(terrain, terrain.equals(painter.brush.terrain()))) {
        painter.choose(new Brush(Stamp.of(tile), terrain));
      }
      Rect row = Rect.ofItem();
      Palette.Sheet sheet = palette.sheetOf(tile);
      if (sheet != null) {
        sheet.draw(context, tile, row.withSides(row.left(), row.left() + row.height()));
      }
      row.indented(row.height() + ui.px(6)).write(terrain, Theme.TEXT);
    }
    ui.paragraph(
        "Click a tile or a terrain, or drag over a block, and paint in the Scene view. There Shift erases and Ctrl picks.",
        Theme.DIM);
  }

  @Override
  public void decorate(Palette palette, int tile, Rect box) {
    Brush brush = painter.brush;
    if (brush.autotiles()
        ? palette.tileset().tile(tile).terrain.equals(brush.terrain())
        : chosen.get(() -> tilesOf(brush), brush).contains(tile)) {
      TilesetPage.highlight(context.ui, box);
    }
  }

  @Override
  public void drag(Palette palette, SheetView.Drag drag) {
    painter.choose(Brush.of(drag.sheet().stampOf(drag.block())));
  }

  private static Set<Integer> tilesOf(Brush brush) {
    return brush.stamp().entries().stream().map(Stamp.Entry::tile).collect(Collectors.toSet());
  }
}
