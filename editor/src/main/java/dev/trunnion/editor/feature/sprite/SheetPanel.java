package dev.trunnion.editor.feature.sprite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.internal.AssetPaths;
import dev.trunnion.asset.internal.LoadDiagnostics;
import dev.trunnion.editor.context.EditorContext;
import dev.trunnion.editor.context.Memo;
import dev.trunnion.editor.context.Panel;
import dev.trunnion.editor.project.AssetKind;
import dev.trunnion.editor.widget.Icon;
import dev.trunnion.editor.widget.Theme;
import dev.trunnion.format.internal.DataFile;
import dev.trunnion.format.internal.JsonWriter;
import dev.trunnion.model.Texture;
import dev.trunnion.render.Sprite;
import dev.trunnion.render.SpriteSheet;
import dev.trunnion.render.internal.sheet.SheetFaults;
import dev.trunnion.schema.Value;
import dev.trunnion.workspace.FileKind;
import imgui.ImGui;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The Sprite Sheet panel, which slices and animates the selected sheet, or that of the selected
 * object. For a selected picture it offers to make a sheet.
 */
final class SheetPanel extends Panel {
  private static final String ENDING = ".spritesheet.json";

  private final SheetCanvas canvas;
  private final SliceControls slicing;
  private final AnimationControls animations;
  private final Memo<OpenSheet> readings = new Memo<>();
  private final Memo<List<String>> faults = new Memo<>();
  private @Nullable String path;
  private int pageNumber;

  SheetPanel(EditorContext context, AnimationControls animations) {
    super(context, "Sprite Sheet", Icon.IMAGE);
    canvas = new SheetCanvas(context);
    slicing = new SliceControls(context);
    this.animations = animations;
  }

  @Override
  public boolean edits(String file) {
    return context.project.types().fitting(SpriteSheet.class, file).contains(file);
  }

  @Override
  public void draw() {
    followSelection();
    String shown = path;
    if (shown == null || !context.project.files.exists(shown)) {
      ui.paragraph(
          "Select a picture to slice, a sprite sheet, or a sprite that has one.", Theme.DIM);
    } else if (context.kindOf(shown) == AssetKind.TEXTURE) {
      offerToSlice(shown);
    } else {
      try {
        drawSheet(
            readings.get(
                () -> read(shown),
                shown,
                context.project.filesRevision(),
                context.editContext().revisionOfEdits()));
      } catch (LoadException e) {
        ui.error(e.problem().toString());
      }
    }
  }

  private void followSelection() {
    Sprite sprite =
        context.selected().isEmpty() ? null : context.selected().get(0).getComponent(Sprite.class);
    String file =
        sprite != null && sprite.sheet() != null
            ? sprite.sheet().path()
            : context.selection().file();
    if (file != null
        && !file.equals(path)
        && (edits(file) || context.kindOf(file) == AssetKind.TEXTURE)) {
      path = file;
      pageNumber = 0;
      canvas.reset();
    }
  }

  private OpenSheet read(String file) {
    Assets assets = context.project.assets();
    boolean isOwn = FileKind.classOf(file, assets) == SpriteSheet.class;
    return new OpenSheet(
        file,
        assets.get(SpriteSheet.ref(file)),
        isOwn ? context.files.propertiesOf(file) : null,
        assets.types());
  }

  private void offerToSlice(String picture) {
    if (context.project.files.exists(sheetBeside(picture))) {
      if (ui.button("Open " + AssetPaths.nameOf(sheetBeside(picture)))) {
        context.open(sheetBeside(picture), 0);
      }
    } else if (ui.button("Make a Sprite Sheet of " + AssetPaths.nameOf(picture))) {
      create(sheetBeside(picture), new SpriteSheet().setTexture(Texture.ref(picture)));
    }
  }

  private void drawSheet(OpenSheet open) {
    SpriteSheet sheet = open.sheet();
    canvas.selected.retainAll(sheet.sprites().keySet());
    List<AssetRef<Texture>> pages =
        Stream.concat(
                Stream.ofNullable(sheet.texture()),
                sheet.sprites().values().stream().flatMap(slice -> Stream.ofNullable(slice.page)))
            .distinct()
            .toList();
    if (pages.isEmpty()) {
      ui.paragraph("Choose this sheet's texture in the Inspector.", Theme.DIM);
      return;
    }
    AssetRef<Texture> page = pages.get(pageNumber % pages.size());
    Texture picture = context.project.assets().get(page);
    float side = Math.min(ui.px(290), ImGui.getContentRegionAvailX() / 3);
    float gap = ImGui.getStyle().getItemSpacingX();
    ui.child(
        "Picture", -2 * (side + gap), 0, () -> canvas.draw(withPage(open, page), page, picture));
    ImGui.sameLine();
    ui.child(
        "Sprites",
        side,
        0,
        () -> {
          if (pages.size() > 1 && ui.button("Next Page")) {
            pageNumber++;
            canvas.reset();
          }
          drawSprites(open, picture, pages.size() == 1);
        });
    ImGui.sameLine();
    ui.child("Animations", 0, 0, () -> animations.draw(open, List.copyOf(canvas.selected)));
  }

  /** New rectangles go on the sheet's own texture, so its other pages are only looked at. */
  private static OpenSheet withPage(OpenSheet open, AssetRef<Texture> page) {
    return page.equals(open.sheet().texture())
        ? open
        : new OpenSheet(open.path(), open.sheet(), null, open.types());
  }

  private void drawSprites(OpenSheet open, Texture picture, boolean isOnePage) {
    if (!open.isEditable()) {
      ui.paragraph("Another tool writes this sheet. It reloads when that saves it.", Theme.DIM);
      if (ui.button("Make an Editable Copy")) {
        create(sheetBeside(open.path()), open.sheet());
      }
      canvas.selected.forEach(name -> ui.text(name, Theme.TEXT));
    } else if (isOnePage || !canvas.selected.isEmpty()) {
      slicing.draw(open, picture, canvas.selected);
    }
    faults.get(() -> SheetFaults.of(open.sheet(), context.project.assets()), open).stream()
        .limit(3)
        .forEach(ui::error);
  }

  private void create(String file, SpriteSheet sheet) {
    Value document =
        new DataFile(file, context.project.assets().types(), LoadDiagnostics.quiet()).write(sheet);
    context.run(context.files.create(file, () -> JsonWriter.toText(document).getBytes(UTF_8)));
  }

  private static String sheetBeside(String file) {
    return AssetPaths.folderOf(file) + AssetKind.stemOf(file) + ENDING;
  }
}
