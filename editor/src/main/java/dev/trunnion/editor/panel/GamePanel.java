package dev.trunnion.editor.panel;

import dev.trunnion.editor.context.EditorContext;
import dev.trunnion.editor.context.OverlayCanvas;
import dev.trunnion.editor.context.Panel;
import dev.trunnion.editor.widget.Icon;
import dev.trunnion.editor.widget.Rect;
import dev.trunnion.editor.widget.Theme;
import dev.trunnion.render.Viewport;
import dev.trunnion.render.internal.view.CameraSet;
import dev.trunnion.scene.Scene;
import imgui.ImGui;

/**
 * The Game view, which shows the world through the game's cameras. In play mode, the game gets the
 * keyboard and the mouse while this has the focus.
 */
public final class GamePanel extends Panel {
  public static final String NAME = "Game";

  private Rect picture = new Rect(0, 0, 1, 1);
  private boolean fills;
  private int focusedInFrame = -1;
  private boolean isHovered;

  public GamePanel(EditorContext context) {
    super(context, NAME, Icon.GAME);
  }

  @Override
  public boolean isEdgeToEdge() {
    return true;
  }

  /** Returns where the game's picture was last drawn. */
  public Rect picture() {
    return picture;
  }

  /** Returns whether a running game has the keyboard focus. */
  public boolean hasKeys() {
    return context.editContext().isLive() && focusedInFrame >= ImGui.getFrameCount() - 1;
  }

  /** Returns whether a running game gets the mouse buttons. */
  public boolean hasMouse() {
    return hasKeys() && isHovered;
  }

  @Override
  public void draw() {
    ImGui.setCursorPos(ui.px(8), ImGui.getCursorPosY() + ui.px(4));
    fills ^= ui.button(fills ? "Aspect: free" : "Aspect: as the window", 0, false);
    ui.tooltip("Whether the picture has the shape of the game's window, or fills the panel");
    if (new CameraSet(context.world()).refresh().primary() == null) {
      ui.sameLine(8);
      ui.text("No camera draws to the screen, so this is framed from an orbit.", Theme.DIM);
      ui.name("No camera");
    }
    ui.area("View", ImGui.getContentRegionAvailX(), ImGui.getContentRegionAvailY());
    Rect area = Rect.ofItem();
    area.fill(Theme.BACKDROP, 0);
    int width =
        (int)
            Math.max(
                1,
                fills
                    ? area.width()
                    : Math.min(area.width(), area.height() * context.gameAspect()));
    int height = (int) Math.max(1, fills ? area.height() : width / context.gameAspect());
    float left = Math.round(area.middleX() - width / 2f);
    float top = Math.round(area.middleY() - height / 2f);
    picture = new Rect(left, top, left + width, top + height);
    isHovered = ImGui.isItemHovered() && picture.hasMouse();
    focusedInFrame = ImGui.isWindowFocused() ? ImGui.getFrameCount() : -1;

    Scene game = context.play.scene();
    if (game != null) {
      game.api(Viewport.class).setSize(width, height);
    }
    context.features.withPreviews(
        () -> picture.show(context.textures.game(context.session, width, height)));
    if (!context.play.isPlaying()) {
      context.features.gameOverlays.forEach(each -> each.accept(new OverlayCanvas(ui, picture)));
    }
  }
}
