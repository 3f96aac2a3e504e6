package dev.trunnion.editor.feature.tilemap;

import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.editor.context.EditorContext;
import dev.trunnion.editor.widget.Rect;
import dev.trunnion.editor.widget.Theme;
import dev.trunnion.model.Texture;
import dev.trunnion.render.Sprite;
import dev.trunnion.tilemap.TileOrientation;
import dev.trunnion.tilemap.TileSheet;
import dev.trunnion.tilemap.Tilemap;
import dev.trunnion.tilemap.Tileset;
import imgui.ImGui;
import imgui.ImVec2;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.jspecify.annotations.Nullable;

/**
 * A tileset with its pictures loaded.
 *
 * @param faults why the tileset or some of its sheets cannot be shown
 */
record Palette(String path, Tileset tileset, List<Palette.Sheet> sheets, List<String> faults) {
  /** A sheet as a grid, whose rows count from the top. */
  record Sheet(TileSheet cut, Texture picture) {
    int columns() {
      return cut.columnsOn(picture);
    }

    int rows() {
      return cut.tileCountOn(picture) / Math.max(columns(), 1);
    }

    int tileAt(Vector2ic cell) {
      return cut.firstTile + cell.y() * columns() + cell.x();
    }

    /** Returns the tiles of a block, row by row from its top. */
    List<Integer> tilesIn(CellArea block) {
      return block.cells().stream().map(this::tileAt).toList();
    }

    Stamp stampOf(CellArea block) {
      int mirror = 2 * block.y() + block.height() - 1;
      return Stamp.of(
          block, cell -> Stamp.Entry.upright(tileAt(new Vector2i(cell.x, mirror - cell.y))));
    }

    /** Draws a tile between four points of the screen, clockwise from its top left. */
    void draw(
        EditorContext context,
        int tile,
        TileOrientation orientation,
        List<Vector2d> corners,
        int tint) {
      Sprite.Region region = cut.regionOf(tile, picture);
      int texture = context.textures.picture(picture);
      if (region == null || texture == 0) {
        return;
      }
      ImVec2[] at = new ImVec2[4];
      ImVec2[] uv = new ImVec2[4];
      for (int i = 0; i < 4; i++) {
        boolean isRight = (i == 1 || i == 2) != orientation.isFlippedX();
        boolean isLow = (i >= 2) != orientation.isFlippedY();
        boolean takesRight = orientation.isTransposed() ? isLow : isRight;
        boolean takesLow = orientation.isTransposed() ? isRight : isLow;
        at[i] = new ImVec2((float) corners.get(i).x, (float) corners.get(i).y);
        uv[i] =
            new ImVec2(
                (float) (region.x() + (takesRight ? region.width() : 0)) / picture.width(),
                (float) (region.y() + (takesLow ? region.height() : 0)) / picture.height());
      }
      ImGui.getWindowDrawList()
          .addImageQuad(texture, at[0], at[1], at[2], at[3], uv[0], uv[1], uv[2], uv[3], tint);
    }

    void draw(EditorContext context, int tile, Rect box) {
      draw(
          context,
          tile,
          TileOrientation.UPRIGHT,
          List.of(
              new Vector2d(box.left(), box.top()),
              new Vector2d(box.right(), box.top()),
              new Vector2d(box.right(), box.bottom()),
              new Vector2d(box.left(), box.bottom())),
          Theme.WHITE);
    }
  }

  static final String ENDING = ".tileset.json";

  static Palette load(Assets assets, String path) {
    Tileset tileset;
    try {
      tileset = assets.get(Tileset.ref(path));
    } catch (LoadException e) {
      return new Palette(path, new Tileset(), List.of(), List.of(e.problem().toString()));
    }
    List<Sheet> sheets = new ArrayList<>();
    List<String> faults = new ArrayList<>();
    for (TileSheet cut : tileset.sheets()) {
      try {
        if (Math.min(cut.tileWidth, cut.tileHeight) < 1) {
          faults.add("A sheet's tiles have no size; give it one in the Inspector.");
        } else if (cut.texture != null) {
          sheets.add(new Sheet(cut, assets.get(cut.texture)));
        }
      } catch (LoadException e) {
        faults.add(e.problem().toString());
      }
    }
    return new Palette(path, tileset, sheets, faults);
  }

  /** Returns false for a tileset that is imported with a map, or made by a script. */
  boolean isEditable() {
    return path.endsWith(ENDING);
  }

  @Nullable Sheet sheetOf(int tile) {
    TileSheet cut = tileset.sheetOf(tile);
    return sheets.stream().filter(sheet -> sheet.cut().equals(cut)).findFirst().orElse(null);
  }

  double pixelsPerCell() {
    return tileset.pixelsPerCell() > 0 || tileset.sheets().isEmpty()
        ? tileset.pixelsPerCell()
        : tileset.sheets().get(0).tileWidth;
  }

  /** Returns the tile that stands for a terrain: its first. */
  int tileOf(String terrain) {
    return tileset.tiles().entrySet().stream()
        .filter(entry -> entry.getValue().terrain.equals(terrain))
        .mapToInt(entry -> Integer.parseInt(entry.getKey()))
        .findFirst()
        .orElse(Tilemap.EMPTY);
  }

  /** Returns a number for a further sheet's first tile, which leaves the others room to grow. */
  int nextFirstTile() {
    int end =
        IntStream.concat(
                tileset.sheets().stream().mapToInt(cut -> cut.firstTile + 1),
                sheets.stream()
                    .mapToInt(each -> each.cut().firstTile + each.columns() * each.rows()))
            .max()
            .orElse(0);
    return end == 0 ? 0 : (end / 1000 + 1) * 1000;
  }
}
