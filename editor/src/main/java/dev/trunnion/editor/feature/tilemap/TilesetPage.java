package dev.trunnion.editor.feature.tilemap;

import static java.util.Objects.requireNonNull;

import dev.trunnion.editor.context.EditorContext;
import dev.trunnion.editor.undo.Command;
import dev.trunnion.editor.widget.Rect;
import dev.trunnion.editor.widget.Theme;
import dev.trunnion.editor.widget.Ui;
import dev.trunnion.schema.Value;
import java.util.function.UnaryOperator;

/** A tab of the Tiles panel: what a drag over the sheets does, and the column beside them. */
interface TilesetPage {
  String name();

  void drawColumn(Palette palette);

  /** Draws over a tile's picture. */
  void decorate(Palette palette, int tile, Rect box);

  void drag(Palette palette, SheetView.Drag drag);

  /** Returns the command that changes a tileset's saved fields. */
  static Command change(
      EditorContext context, Palette palette, String label, UnaryOperator<Value> update) {
    return requireNonNull(context.files.propertiesOf(palette.path())).change(label, update);
  }

  static void highlight(Ui ui, Rect box) {
    box.fill(Theme.faded(Theme.ACCENT, 0.3), 0);
    box.outline(Theme.ACCENT, 0, ui.px(2));
  }
}
