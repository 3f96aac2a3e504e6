package dev.trunnion.editor.feature.sprite;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.editor.context.EditorContext;
import dev.trunnion.editor.widget.Rect;
import dev.trunnion.editor.widget.Theme;
import dev.trunnion.editor.widget.Ui;
import dev.trunnion.model.Texture;
import dev.trunnion.render.SpriteSheet;
import dev.trunnion.render.SpriteSlice;
import imgui.ImGui;
import imgui.flag.ImGuiKey;
import imgui.flag.ImGuiMouseButton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/**
 * A sheet's picture with its sprites' rectangles. A click selects one, and a drag moves it, resizes
 * it, moves its pivot or draws a new one. The wheel zooms, and the middle or right button pans.
 */
final class SheetCanvas {
  /** What a drag holds: some edges of a sprite, which are all four for a move, or its pivot. */
  private record Grip(String name, SpriteSlice start, Vector2dc from, int edges) {}

  private static final int PIVOT = 0;
  private static final int LEFT = 1;
  private static final int TOP = 2;
  private static final int RIGHT = 4;
  private static final int BOTTOM = 8;
  private static final int MOVE = LEFT | TOP | RIGHT | BOTTOM;
  private static final int REACH_PIXELS = 5;

  /** The selected sprites, in the order in which they were clicked. */
  final List<String> selected = new ArrayList<>();

  private final EditorContext context;
  private final Ui ui;
  private final Vector2d pan = new Vector2d();
  private double magnification = 1;
  private @Nullable Grip grip;
  private boolean hasDragged;

  /** The picture's top left on the screen, and the screen's pixels to one of its own. */
  private final Vector2d origin = new Vector2d();

  private double zoom = 1;

  SheetCanvas(EditorContext context) {
    this.context = context;
    ui = context.ui;
  }

  void reset() {
    selected.clear();
    pan.zero();
    magnification = 1;
    grip = null;
  }

  /** Draws one page of a sheet. */
  void draw(OpenSheet open, AssetRef<Texture> page, Texture picture) {
    ui.area("Canvas", ImGui.getContentRegionAvailX(), ImGui.getContentRegionAvailY());
    Rect view = Rect.ofItem();
    view.fill(Theme.SUNKEN, 0);
    navigate(view, picture);
    Rect whole = onScreen(new SpriteSlice(0, 0, picture.width(), picture.height()));
    ui.name("Picture", whole);
    whole.fill(Theme.HOVERED, 0);
    int texture = context.textures.picture(picture);
    if (texture != 0) {
      ImGui.getWindowDrawList()
          .addImage(texture, whole.left(), whole.top(), whole.right(), whole.bottom());
    }
    String under = null;
    for (Map.Entry<String, SpriteSlice> sprite : open.sheet().sprites().entrySet()) {
      if (page.equals(open.sheet().textureOf(sprite.getValue()))) {
        Rect box = onScreen(sprite.getValue());
        ui.name("Sprites/" + sprite.getKey(), box);
        outline(sprite.getValue(), selected.contains(sprite.getKey()));
        under = box.hasMouse() ? sprite.getKey() : under;
      }
    }
    ui.tooltip(under == null ? "" : under);
    if (ImGui.isItemActivated()) {
      press(open, under);
    }
    if (grip != null) {
      drag(open, grip, picture);
    }
  }

  private void navigate(Rect view, Texture picture) {
    if (ImGui.isItemHovered()) {
      double next =
          Math.max(1, Math.min(64, magnification * Math.pow(1.25, ImGui.getIO().getMouseWheel())));
      Vector2d mouse =
          new Vector2d(
              ImGui.getMousePosX() - view.middleX(), ImGui.getMousePosY() - view.middleY());
      pan.sub(mouse).mul(next / magnification).add(mouse);
      magnification = next;
      if (ImGui.isMouseDown(ImGuiMouseButton.Middle) || ImGui.isMouseDown(ImGuiMouseButton.Right)) {
        pan.add(ImGui.getIO().getMouseDeltaX(), ImGui.getIO().getMouseDeltaY());
      }
    }
    if (magnification == 1) {
      pan.zero();
    }
    float margins = ui.px(16);
    zoom =
        magnification
            * Math.max(
                1e-3,
                Math.min(
                    (view.width() - margins) / picture.width(),
                    (view.height() - margins) / picture.height()));
    origin
        .set(picture.width(), picture.height())
        .mul(-zoom / 2)
        .add(view.middleX(), view.middleY())
        .add(pan);
  }

  private void outline(SpriteSlice slice, boolean isSelected) {
    onScreen(slice)
        .outline(
            isSelected ? Theme.ACCENT : Theme.faded(Theme.WHITE, 0.45),
            0,
            ui.px(isSelected ? 2 : 1));
    if (isSelected && showsPivot(slice)) {
      pivotHandle(slice).outline(Theme.WARNING, ui.px(REACH_PIXELS), ui.px(2));
      ui.name("Pivot", pivotHandle(slice));
    }
  }

  private void press(OpenSheet open, @Nullable String under) {
    hasDragged = false;
    if (under != null && (ImGui.getIO().getKeyCtrl() || ImGui.getIO().getKeyShift())) {
      extendSelection(List.copyOf(open.sheet().sprites().keySet()), under);
      return;
    }
    grip = selected.size() == 1 ? handleOf(selected.get(0), open.sheet()) : null;
    if (grip == null || !open.isEditable()) {
      selected.clear();
      Vector2d corner = mouse().floor();
      if (under == null) {
        grip =
            new Grip(
                SheetEdits.freeNames(open.sheet(), open.stem()).next(),
                new SpriteSlice((int) corner.x, (int) corner.y, 1, 1),
                mouse(),
                RIGHT | BOTTOM);
      } else {
        selected.add(under);
        grip = new Grip(under, requireNonNull(open.sheet().sprite(under)), mouse(), MOVE);
      }
    }
    grip = open.isEditable() ? grip : null;
  }

  /**
   * Shift takes all from the last selected sprite to this one, and Ctrl takes or drops this one.
   */
  private void extendSelection(List<String> all, String name) {
    if (ImGui.getIO().getKeyShift() && !selected.isEmpty()) {
      int from = all.indexOf(selected.get(selected.size() - 1));
      int to = all.indexOf(name);
      IntStream.rangeClosed(0, Math.abs(to - from))
          .mapToObj(step -> all.get(from + step * Integer.signum(to - from)))
          .filter(each -> !selected.contains(each))
          .forEach(selected::add);
    } else if (!selected.remove(name)) {
      selected.add(name);
    }
  }

  private @Nullable Grip handleOf(String name, SpriteSheet sheet) {
    SpriteSlice slice = requireNonNull(sheet.sprite(name));
    if (showsPivot(slice) && pivotHandle(slice).hasMouse()) {
      return new Grip(name, slice, mouse(), PIVOT);
    }
    Rect box = onScreen(slice);
    float reach = Math.min(ui.px(REACH_PIXELS), Math.min(box.width(), box.height()) / 4);
    float x = ImGui.getMousePosX();
    float y = ImGui.getMousePosY();
    int edges =
        (x < box.left() + reach ? LEFT : x > box.right() - reach ? RIGHT : 0)
            | (y < box.top() + reach ? TOP : y > box.bottom() - reach ? BOTTOM : 0);
    Rect around =
        new Rect(box.left() - reach, box.top() - reach, box.right() + reach, box.bottom() + reach);
    return edges != 0 && around.hasMouse() ? new Grip(name, slice, mouse(), edges) : null;
  }

  /** The file changes only at the drop, so a drag is one step of the history. */
  private void drag(OpenSheet open, Grip held, Texture picture) {
    hasDragged |= ImGui.isMouseDragging(ImGuiMouseButton.Left);
    SpriteSlice now =
        held.edges == PIVOT ? withPivotAtMouse(held.start) : withEdgesAtMouse(held, picture);
    if (hasDragged) {
      outline(now, true);
    }
    if (ImGui.isKeyPressed(ImGuiKey.Escape)) {
      grip = null;
    } else if (!ImGui.isItemActive()) {
      grip = null;
      if (hasDragged) {
        context.run(
            open.edit(
                (open.sheet().sprites().containsKey(held.name) ? "Adjust " : "Add ") + held.name,
                sheet -> {
                  SheetEdits.place(sheet, held.name, now);
                  requireNonNull(sheet.sprite(held.name)).pivot = now.pivot;
                }));
        selected.clear();
        selected.add(held.name);
      }
    }
  }

  /** A pivot snaps to half pixels. */
  private SpriteSlice withPivotAtMouse(SpriteSlice start) {
    SpriteSlice next = new SpriteSlice(start.x, start.y, start.width, start.height);
    Vector2d at = mouse().sub(start.x, start.y).mul(2).round().div(2);
    next.pivot = new Vector2d(at.x / start.width, 1 - at.y / start.height);
    return next;
  }

  private SpriteSlice withEdgesAtMouse(Grip held, Texture picture) {
    SpriteSlice start = held.start;
    Vector2d moved = mouse().sub(held.from).round();
    int[] across =
        span(
            start.x,
            start.width,
            (int) moved.x,
            (held.edges & LEFT) != 0,
            (held.edges & RIGHT) != 0,
            picture.width());
    int[] down =
        span(
            start.y,
            start.height,
            (int) moved.y,
            (held.edges & TOP) != 0,
            (held.edges & BOTTOM) != 0,
            picture.height());
    SpriteSlice next = new SpriteSlice(across[0], down[0], across[1], down[1]);
    next.pivot = start.pivot;
    return next;
  }

  /** Returns the start and the length of a span whose ends have moved, kept within a limit. */
  private static int[] span(
      int start, int length, int by, boolean movesStart, boolean movesEnd, int limit) {
    if (movesStart && movesEnd) {
      return new int[] {Math.max(0, Math.min(start + by, limit - length)), length};
    }
    int one = start + (movesStart ? by : 0);
    int other = start + length + (movesEnd ? by : 0);
    int low = Math.max(0, Math.min(Math.min(one, other), limit - 1));
    return new int[] {low, Math.max(1, Math.min(Math.max(one, other), limit) - low)};
  }

  /** A packed sprite's pivot is not a point of its rectangle. */
  private static boolean showsPivot(SpriteSlice slice) {
    return slice.trim == null && slice.rotation == SpriteSlice.Rotation.NONE;
  }

  private Rect pivotHandle(SpriteSlice slice) {
    Rect box = onScreen(slice);
    return Rect.around(
        box.left() + slice.pivot.x() * box.width(),
        box.bottom() - slice.pivot.y() * box.height(),
        ui.px(REACH_PIXELS));
  }

  /** In the picture's pixels. */
  private Vector2d mouse() {
    return new Vector2d(ImGui.getMousePosX(), ImGui.getMousePosY()).sub(origin).div(zoom);
  }

  private Rect onScreen(SpriteSlice slice) {
    return new Rect(
        (float) (origin.x + zoom * slice.x),
        (float) (origin.y + zoom * slice.y),
        (float) (origin.x + zoom * (slice.x + slice.width)),
        (float) (origin.y + zoom * (slice.y + slice.height)));
  }
}
