package dev.trunnion.editor.feature.sprite;

import dev.trunnion.editor.context.EditorContext;
import dev.trunnion.editor.inspector.PropertyGrid;
import dev.trunnion.editor.undo.EditRejectedException;
import dev.trunnion.editor.widget.Icon;
import dev.trunnion.editor.widget.Theme;
import dev.trunnion.editor.widget.Ui;
import dev.trunnion.model.Texture;
import dev.trunnion.model.internal.EncodedImage;
import dev.trunnion.render.SpriteSlice;
import imgui.ImGui;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** The side of the Sprite Sheet panel that slices the picture and edits the selected sprites. */
final class SliceControls {
  private static final int LARGEST = 16_384;

  private final EditorContext context;
  private final Ui ui;
  private final PropertyGrid grid;
  private int width = 16;
  private int height = 16;
  private int margin;
  private int spacing;

  SliceControls(EditorContext context) {
    this.context = context;
    ui = context.ui;
    grid = new PropertyGrid(context);
  }

  void draw(OpenSheet open, Texture picture, List<String> selected) {
    if (selected.isEmpty()) {
      drawSlicing(open, picture.image());
    } else {
      drawSelected(open, selected);
    }
  }

  private void drawSlicing(OpenSheet open, EncodedImage image) {
    float second = ImGui.getContentRegionAvailX() / 2;
    width = number("Width", width, 1, 0);
    ImGui.sameLine(second);
    height = number("Height", height, 1, second);
    margin = number("Margin", margin, 0, 0);
    ImGui.sameLine(second);
    spacing = number("Spacing", spacing, 0, second);
    if (ui.button("Slice by Grid")) {
      slice(open, () -> Slicer.byGrid(image, width, height, margin, spacing));
    }
    ImGui.sameLine();
    if (ui.button("Slice by Transparency")) {
      slice(open, () -> Slicer.byTransparency(image));
    }
    ui.paragraph(
        "Or drag out a rectangle. Click a sprite to edit it, and add others with Ctrl or Shift.",
        Theme.DIM);
  }

  private void slice(OpenSheet open, Supplier<List<SpriteSlice>> slicer) {
    context.run(
        open.edit(
            "Slice " + open.stem(),
            sheet -> {
              List<SpriteSlice> slices = slicer.get();
              if (slices.isEmpty()) {
                throw new EditRejectedException(
                    "That finds no sprites: the picture is empty, or smaller than a cell.");
              }
              SheetEdits.reslice(sheet, slices, open.stem());
            }));
  }

  private int number(String name, int value, int least, float left) {
    ui.text(name, Theme.DIM);
    ImGui.sameLine(left + ui.px(60));
    Long next = ui.inputs.whole("Grid/" + name, value, false, least, LARGEST, ui.px(64));
    return next == null ? value : next.intValue();
  }

  private void drawSelected(OpenSheet open, List<String> selected) {
    List<String> names = List.copyOf(selected);
    float field =
        ImGui.getContentRegionAvailX() - ui.iconButtonWidth() - ImGui.getStyle().getItemSpacingX();
    if (names.size() == 1) {
      ui.inputs.text(
          "Name",
          names.get(0),
          "",
          field,
          next -> context.later(() -> rename(open, names.get(0), next, selected)));
    } else {
      ui.text(names.size() + " sprites", Theme.TEXT);
    }
    ImGui.sameLine();
    if (ui.iconButton(Icon.REMOVE, "Delete", false)) {
      context.run(open.edit("Delete sprites", sheet -> SheetEdits.removeSprites(sheet, names)));
    }
    Set<String> listed = Set.of("pivot", "x", "y", "width", "height");
    ui.keyed(
        names.hashCode(),
        () ->
            grid.draw(
                open.entries("sprites", SpriteSlice.class, names), listed::contains, row -> {}));
  }

  private void rename(OpenSheet open, String from, String to, List<String> selected) {
    if (context
        .editContext()
        .run(open.edit("Rename " + from, sheet -> SheetEdits.renameSprite(sheet, from, to)))) {
      Collections.replaceAll(selected, from, to);
    }
  }
}
