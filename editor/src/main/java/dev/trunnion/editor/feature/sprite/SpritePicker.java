package dev.trunnion.editor.feature.sprite;

import static java.util.Objects.requireNonNull;

import dev.trunnion.editor.command.ComponentKey;
import dev.trunnion.editor.command.ComponentPropertySet;
import dev.trunnion.editor.context.EditorContext;
import dev.trunnion.editor.widget.Rect;
import dev.trunnion.editor.widget.Theme;
import dev.trunnion.editor.widget.Ui;
import dev.trunnion.render.Sprite;
import dev.trunnion.render.SpriteAnimator;
import dev.trunnion.render.SpriteSheet;
import dev.trunnion.schema.Value;
import dev.trunnion.schema.internal.MapValues;
import dev.trunnion.world.Component;
import dev.trunnion.world.GameObject;
import imgui.ImGui;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/** The thumbnails below a Sprite and a SpriteAnimator, which choose among what a sheet has. */
final class SpritePicker {
  private static final int TILE_PIXELS = 52;
  private static final int MOST_ROWS = 3;

  private final EditorContext context;
  private final Ui ui;
  private String search = "";

  SpritePicker(EditorContext context) {
    this.context = context;
    ui = context.ui;
  }

  void drawSprites(Sprite sprite) {
    SpriteSheet sheet = context.assets().internals().getOrWarn(sprite.sheet());
    if (sheet != null) {
      drawTiles(
          "Sprites",
          sheet.sprites().keySet(),
          name -> sheet.sprite(name) == sheet.sprite(sprite.spriteName()),
          (name, box) -> SpriteThumbnail.draw(context, sheet, sheet.sprite(name), box),
          name -> set(sprite, "spriteName", name));
    }
  }

  void drawAnimations(SpriteAnimator animator) {
    Sprite sprite = animator.gameObject().getComponent(Sprite.class);
    SpriteSheet sheet =
        sprite == null ? null : context.assets().internals().getOrWarn(sprite.sheet());
    if (sheet != null) {
      drawTiles(
          "Animations",
          sheet.animations().keySet(),
          animator.animation()::equals,
          (name, box) ->
              SpriteThumbnail.drawPlaying(
                  context, sheet, requireNonNull(sheet.animations().get(name)), 0, box),
          name -> set(animator, "animation", name));
    }
  }

  private void drawTiles(
      String title,
      Set<String> all,
      Predicate<String> isChosen,
      BiConsumer<String, Rect> picture,
      Consumer<String> choose) {
    float side = ui.px(TILE_PIXELS);
    float width = ImGui.getContentRegionAvailX();
    int columns = Math.max(1, (int) ((width - ImGui.getStyle().getScrollbarSize()) / side));
    boolean isLong = all.size() > MOST_ROWS * columns;
    if (isLong) {
      search = ui.inputs.search(search, width);
    }
    String wanted = isLong ? search.toLowerCase(Locale.ROOT) : "";
    List<String> names =
        all.stream().filter(name -> name.toLowerCase(Locale.ROOT).contains(wanted)).toList();
    int rows = (names.size() + columns - 1) / columns;
    IntConsumer row =
        index -> {
          for (int i = index * columns; i < Math.min(names.size(), (index + 1) * columns); i++) {
            if (i > index * columns) {
              ui.sameLine(0);
            }
            drawTile(names.get(i), isChosen.test(names.get(i)), picture, choose);
          }
        };
    if (rows > 0) {
      ui.within(
          title,
          () ->
              ui.child(
                  title, 0, Math.min(rows, MOST_ROWS) * side + 1, () -> ui.rows(rows, side, row)));
    }
  }

  private void drawTile(
      String name, boolean isChosen, BiConsumer<String, Rect> picture, Consumer<String> choose) {
    float side = ui.px(TILE_PIXELS);
    if (ui.area(name, side, side)) {
      choose.accept(name);
    }
    Rect tile = Rect.ofItem();
    Rect.around(tile.middleX(), tile.middleY(), side / 2 - 1)
        .fill(
            isChosen ? Theme.SELECTED : ImGui.isItemHovered() ? Theme.HOVERED : Theme.SUNKEN,
            ui.px(4));
    picture.accept(name, Rect.around(tile.middleX(), tile.middleY(), side / 2 - ui.px(4)));
    ui.tooltip(name);
  }

  private void set(Component component, String field, String name) {
    ComponentKey key =
        new ComponentKey(context.world().types().schemaOf(component.getClass()).name(), null);
    List<GameObject> objects =
        context.selected().stream()
            .filter(object -> object.hasComponent(component.getClass()))
            .toList();
    context.run(
        new ComponentPropertySet(key, objects)
            .change("Choose " + name, fields -> MapValues.with(fields, field, Value.of(name))));
  }
}
