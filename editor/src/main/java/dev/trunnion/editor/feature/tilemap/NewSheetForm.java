package dev.trunnion.editor.feature.tilemap;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.internal.AssetPaths;
import dev.trunnion.editor.command.CreateCommands;
import dev.trunnion.editor.command.SpawnPoint;
import dev.trunnion.editor.context.EditorContext;
import dev.trunnion.editor.project.AssetKind;
import dev.trunnion.editor.undo.Command;
import dev.trunnion.editor.widget.Icon;
import dev.trunnion.editor.widget.SearchPopup;
import dev.trunnion.editor.widget.Theme;
import dev.trunnion.editor.widget.Ui;
import dev.trunnion.model.Texture;
import dev.trunnion.physics.Collider;
import dev.trunnion.physics.Shape;
import dev.trunnion.scene.ObjectKind;
import dev.trunnion.tilemap.TileSheet;
import dev.trunnion.tilemap.Tilemap;
import dev.trunnion.tilemap.Tileset;
import dev.trunnion.world.GameObject;
import imgui.ImGui;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Asks how a picture is cut into tiles, and shows the result. It then makes a tileset and a
 * Tilemap, or adds the sheet to a tileset.
 */
final class NewSheetForm {
  private static final int MOST_PIXELS = 16_384;

  private final EditorContext context;
  private final Ui ui;
  private final Painter painter;
  private final SheetView view;
  private Palette.@Nullable Sheet sheet;
  private boolean isIsometric;
  private long selectionAtOpening;

  NewSheetForm(EditorContext context, Painter painter, SheetView view) {
    this.context = context;
    this.painter = painter;
    this.view = view;
    ui = context.ui;
  }

  /** Returns the command that adds a Tilemap at the origin, whose cells fit a sheet's tiles. */
  static Command addTilemap(String tileset, TileSheet sheet, Tilemap.Layout layout) {
    return CreateCommands.add(
        new ObjectKind(
            "Tilemap",
            object -> {
              fit(object.addComponent(Tilemap.class), sheet, layout)
                  .setTileset(Tileset.ref(tileset));
              if (layout == Tilemap.Layout.ORTHOGONAL) {
                object.addComponent(Collider.class).setShapes(Shape.tiles());
              }
            }),
        null,
        new SpawnPoint(new Vector3d(), null));
  }

  boolean isOpen() {
    return sheet != null && selectionAtOpening == context.selection().revision();
  }

  void choosePicture() {
    context.search.openBelow(
        context.project.index().files().stream()
            .filter(path -> context.kindOf(path) == AssetKind.TEXTURE)
            .map(
                path ->
                    new SearchPopup.Choice(
                        Icon.IMAGE,
                        AssetPaths.nameOf(path),
                        AssetPaths.folderOf(path),
                        () -> open(path)))
            .toList());
  }

  void open(String picture) {
    TileSheet cut = new TileSheet();
    cut.texture = Texture.ref(picture);
    sheet = new Palette.Sheet(cut, context.assets().get(cut.texture));
    selectionAtOpening = context.selection().revision();
  }

  void draw(float columnWidth) {
    Palette.Sheet shown = requireNonNull(sheet);
    view.draw(List.of(shown), -columnWidth, (tile, box) -> {}, drag -> {});
    ImGui.sameLine();
    ui.child("Form", 0, 0, () -> drawFields(shown));
  }

  private void drawFields(Palette.Sheet shown) {
    TileSheet cut = shown.cut();
    Palette palette = painter.palette();
    boolean isSquare = cut.tileWidth == cut.tileHeight;
    int width = field("Tile Width", cut.tileWidth, 1);
    cut.tileHeight = isSquare ? width : cut.tileHeight;
    cut.tileWidth = width;
    ImGui.sameLine(ImGui.getWindowWidth() / 2);
    cut.tileHeight = field("Tile Height", cut.tileHeight, 1);
    cut.margin = field("Margin", cut.margin, 0);
    ImGui.sameLine(ImGui.getWindowWidth() / 2);
    cut.spacing = field("Spacing", cut.spacing, 0);
    if (palette == null) {
      isIsometric ^= ui.inputs.checkbox("Isometric", isIsometric, false);
      ImGui.sameLine();
      ImGui.textUnformatted("Isometric");
    }
    ui.text(
        "%d by %d pixels make %d by %d tiles"
            .formatted(
                shown.picture().width(), shown.picture().height(), shown.columns(), shown.rows()),
        Theme.DIM);
    ui.enabledIf(
        shown.rows() > 0,
        () -> {
          if (ui.button(palette == null ? "Create" : "Add", ui.px(100), true)) {
            sheet = null;
            if (palette == null) {
              create(cut);
            } else {
              cut.firstTile = palette.nextFirstTile();
              context.run(addSheet(palette.path(), cut));
            }
          }
        });
    ImGui.sameLine();
    sheet = ui.button("Cancel") ? null : sheet;
  }

  private int field(String name, int value, int least) {
    Long changed = ui.inputs.whole(name, value, false, least, MOST_PIXELS, ui.px(60));
    ImGui.sameLine();
    ImGui.textUnformatted(name);
    return changed == null ? value : changed.intValue();
  }

  private void create(TileSheet cut) {
    String stem = AssetKind.stemOf(requireNonNull(cut.texture).path());
    String path = context.project.freePath("tilesets/" + stem, Palette.ENDING);
    Tilemap.Layout layout = isIsometric ? Tilemap.Layout.ISOMETRIC : Tilemap.Layout.ORTHOGONAL;
    Tilemap map = painter.map();
    context.run(
        Command.all(
            "Create " + path,
            List.of(
                context.files.createData(path, Tileset.class),
                addSheet(path, cut),
                map == null
                    ? addTilemap(path, cut, layout)
                    : assign(map.gameObject().id(), path, cut, layout))));
    context.camera().set2d(true);
  }

  /** The file may be made by an earlier part of the same step. */
  private Command addSheet(String path, TileSheet cut) {
    String label = "Add a sheet to " + AssetPaths.nameOf(path);
    return new Command(
        label,
        edit ->
            requireNonNull(context.files.propertiesOf(path))
                .change(label, all -> TilesetEdits.withSheet(all, cut))
                .action()
                .accept(edit));
  }

  private static Command assign(String id, String path, TileSheet cut, Tilemap.Layout layout) {
    return new Command(
        "Set Tileset",
        edit -> {
          List<GameObject> objects = edit.touch(List.of(edit.require(id)));
          Tilemap map = objects.get(0).require(Tilemap.class).setTileset(Tileset.ref(path));
          if (map.layout() == Tilemap.Layout.ORTHOGONAL) {
            fit(map, cut, layout);
          }
          edit.select(objects);
        });
  }

  /** Isometric tiles are often taller than their diamonds, which are half as high as wide. */
  private static Tilemap fit(Tilemap map, TileSheet cut, Tilemap.Layout layout) {
    double width = map.cellSize().x();
    double aspect =
        layout == Tilemap.Layout.ISOMETRIC ? 0.5 : (double) cut.tileHeight / cut.tileWidth;
    return map.setLayout(layout).setCellSize(width, width * aspect);
  }
}
