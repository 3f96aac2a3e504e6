package dev.trunnion.editor.feature.tilemap;

import dev.trunnion.editor.context.EditorContext;
import dev.trunnion.editor.widget.Keyboard;
import dev.trunnion.editor.widget.Rect;
import dev.trunnion.editor.widget.Theme;
import dev.trunnion.editor.widget.Ui;
import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.flag.ImGuiMouseButton;
import imgui.flag.ImGuiWindowFlags;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector2i;

/** Draws sheets of tiles side by side, with zoom, and reports drags over them. */
final class SheetView {
  /**
   * A drag over a sheet, whose rows count from the top.
   *
   * @param block the tiles between the press and the mouse
   * @param place the mouse, in tiles from the sheet's top left
   */
  record Drag(Palette.Sheet sheet, CellArea block, Vector2d place, boolean isLast) {
    int tile() {
      return sheet.tileAt(new Vector2i((int) place.x, (int) place.y));
    }
  }

  /** Draws over a tile's picture. */
  interface Decorator {
    void draw(int tile, Rect box);
  }

  private static final double USUAL_PIXELS = 32;
  private static final double LEAST_PIXELS = 8;
  private static final double MOST_PIXELS = 256;
  private static final double ZOOM_A_NOTCH = 1.25;

  /** Names the tile that was under the mouse, if any. A tooltip would hide its neighbours. */
  String status = "";

  private final EditorContext context;
  private final Ui ui;
  private final Vector2i pressed = new Vector2i();
  private double pixelsATile = USUAL_PIXELS;

  SheetView(EditorContext context) {
    this.context = context;
    ui = context.ui;
  }

  void zoom(double notches) {
    pixelsATile =
        Math.max(
            LEAST_PIXELS, Math.min(MOST_PIXELS, pixelsATile * Math.pow(ZOOM_A_NOTCH, notches)));
  }

  /** Fills a region of some width, where a negative one leaves that much free. */
  void draw(List<Palette.Sheet> sheets, float width, Decorator decorator, Consumer<Drag> onDrag) {
    status = "";
    boolean isShown =
        ImGui.beginChild("Sheets", width, 0, false, ImGuiWindowFlags.HorizontalScrollbar);
    Ui.closing(
        () -> {
          if (isShown) {
            navigate();
            drawAll(sheets, decorator, onDrag);
          }
        },
        ImGui::endChild);
  }

  private void navigate() {
    ImGuiIO io = ImGui.getIO();
    if (ImGui.isWindowHovered() && Keyboard.hasCommand()) {
      zoom(io.getMouseWheel());
    } else if (ImGui.isWindowHovered() && ImGui.isMouseDown(ImGuiMouseButton.Middle)) {
      ImGui.setScrollX(ImGui.getScrollX() - io.getMouseDeltaX());
      ImGui.setScrollY(ImGui.getScrollY() - io.getMouseDeltaY());
    }
  }

  private void drawAll(List<Palette.Sheet> sheets, Decorator decorator, Consumer<Drag> onDrag) {
    float room = ImGui.getContentRegionAvailX();
    float used = 0;
    for (int i = 0; i < sheets.size(); i++) {
      Palette.Sheet sheet = sheets.get(i);
      float width = sheet.columns() * ui.px(pixelsATile) + ui.px(6);
      used = i > 0 && used + width <= room ? used + width : width;
      if (used > width) {
        ui.sameLine(6);
      }
      ui.keyed(i, () -> drawSheet(sheet, decorator, onDrag));
    }
  }

  private void drawSheet(Palette.Sheet sheet, Decorator decorator, Consumer<Drag> onDrag) {
    if (sheet.columns() * sheet.rows() == 0) {
      ui.warning("No whole tile fits in the picture; make the tiles or the margin smaller.");
      return;
    }
    float width = ui.px(pixelsATile);
    float height = Math.max(ui.px(pixelsATile * sheet.cut().tileHeight / sheet.cut().tileWidth), 2);
    ui.area("Sheet", sheet.columns() * width, sheet.rows() * height);
    Rect whole = Rect.ofItem();
    CellArea all = new CellArea(0, 0, sheet.columns(), sheet.rows());
    BiFunction<Float, Float, Vector2d> placeOf =
        (x, y) ->
            new Vector2d((x - whole.left()) / width, (y - whole.top()) / height)
                .min(new Vector2d(all.width() - 1e-3, all.height() - 1e-3))
                .max(new Vector2d());
    Vector2d place = placeOf.apply(ImGui.getMousePosX(), ImGui.getMousePosY());
    Vector2i hovered = cellOf(place);
    if (ImGui.isItemActivated()) {
      pressed.set(hovered);
    }
    if (ImGui.isItemActive() || ImGui.isItemDeactivated()) {
      onDrag.accept(
          new Drag(sheet, CellArea.between(pressed, hovered), place, !ImGui.isItemActive()));
    }
    if (!ImGui.isItemVisible()) {
      return;
    }
    float left = ImGui.getWindowPosX();
    float top = ImGui.getWindowPosY();
    CellArea visible =
        CellArea.between(
            cellOf(placeOf.apply(left, top)),
            cellOf(placeOf.apply(left + ImGui.getWindowWidth(), top + ImGui.getWindowHeight())));
    for (Vector2i cell : visible.cells()) {
      float x = whole.left() + cell.x * width;
      float y = whole.top() + cell.y * height;
      Rect box = new Rect(x, y, x + width - 1, y + height - 1);
      box.fill(Theme.HOVERED, 0);
      sheet.draw(context, sheet.tileAt(cell), box);
      decorator.draw(sheet.tileAt(cell), box);
      ui.name("Tile " + sheet.tileAt(cell), box);
      if (cell.equals(hovered) && ImGui.isItemHovered()) {
        box.outline(Theme.WHITE, 0, ui.px(1));
        status = "No. " + sheet.tileAt(cell);
      }
    }
  }

  private static Vector2i cellOf(Vector2dc place) {
    return new Vector2i((int) place.x(), (int) place.y());
  }
}
