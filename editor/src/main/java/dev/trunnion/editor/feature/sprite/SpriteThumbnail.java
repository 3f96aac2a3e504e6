package dev.trunnion.editor.feature.sprite;

import dev.trunnion.editor.context.EditorContext;
import dev.trunnion.editor.widget.Rect;
import dev.trunnion.model.Texture;
import dev.trunnion.render.SpriteAnimation;
import dev.trunnion.render.SpriteSheet;
import dev.trunnion.render.SpriteSlice;
import imgui.ImGui;
import java.util.Objects;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Draws a sheet's sprites as the game does: upright, and with their trimmed sides. */
final class SpriteThumbnail {
  private SpriteThumbnail() {}

  /** Draws a sprite as large as fits a box. */
  static void draw(
      EditorContext context, SpriteSheet sheet, @Nullable SpriteSlice slice, Rect box) {
    if (slice != null) {
      float zoom = Math.min(box.width() / slice.sourceWidth(), box.height() / slice.sourceHeight());
      drawAt(
          context,
          sheet,
          slice,
          box.middleX() - zoom * slice.sourceWidth() / 2,
          box.middleY() - zoom * slice.sourceHeight() / 2,
          zoom);
    }
  }

  /** Draws an animation's frame at some time. Its pivots stay at one point, and all frames fit. */
  static void drawPlaying(
      EditorContext context, SpriteSheet sheet, SpriteAnimation animation, double time, Rect box) {
    SpriteAnimation.Frame frame = animation.frameAt(time);
    SpriteSlice shown = frame == null ? null : sheet.sprite(frame.sprite);
    if (shown == null) {
      return;
    }
    Vector2d before = new Vector2d();
    Vector2d after = new Vector2d();
    for (SpriteAnimation.Frame each : animation.frames()) {
      SpriteSlice slice = Objects.requireNonNullElse(sheet.sprite(each.sprite), shown);
      before.max(pivotOf(slice));
      after.max(new Vector2d(slice.sourceWidth(), slice.sourceHeight()).sub(pivotOf(slice)));
    }
    double zoom = Math.min(box.width() / (before.x + after.x), box.height() / (before.y + after.y));
    Vector2d corner =
        before.sub(after).div(2).sub(pivotOf(shown)).mul(zoom).add(box.middleX(), box.middleY());
    drawAt(context, sheet, shown, (float) corner.x, (float) corner.y, (float) zoom);
  }

  /** In pixels from the untrimmed top left. */
  private static Vector2d pivotOf(SpriteSlice slice) {
    return new Vector2d(
        slice.pivot.x() * slice.sourceWidth(), (1 - slice.pivot.y()) * slice.sourceHeight());
  }

  private static void drawAt(
      EditorContext context, SpriteSheet sheet, SpriteSlice slice, float x, float y, float zoom) {
    Texture page = context.project.assets().internals().getOrWarn(sheet.textureOf(slice));
    int texture = page == null ? 0 : context.textures.picture(page);
    if (page == null || texture == 0) {
      return;
    }
    SpriteSlice.Trim trim =
        Objects.requireNonNullElse(slice.trim, new SpriteSlice.Trim(0, 0, 0, 0));
    float left = x + zoom * trim.left();
    float top = y + zoom * trim.top();
    float right = x + zoom * (slice.sourceWidth() - trim.right());
    float bottom = y + zoom * (slice.sourceHeight() - trim.bottom());
    // Both quads' corners go clockwise, and a turned sprite starts from another one.
    float[] xs = {left, right, right, left};
    float[] ys = {top, top, bottom, bottom};
    int first =
        switch (slice.rotation) {
          case NONE -> 0;
          case COUNTERCLOCKWISE -> 1;
          case CLOCKWISE -> 3;
        };
    float u0 = (float) slice.x / page.width();
    float v0 = (float) slice.y / page.height();
    float u1 = u0 + (float) slice.width / page.width();
    float v1 = v0 + (float) slice.height / page.height();
    int second = (first + 1) % 4;
    int third = (first + 2) % 4;
    int fourth = (first + 3) % 4;
    ImGui.getWindowDrawList()
        .addImageQuad(
            texture,
            xs[first],
            ys[first],
            xs[second],
            ys[second],
            xs[third],
            ys[third],
            xs[fourth],
            ys[fourth],
            u0,
            v0,
            u1,
            v0,
            u1,
            v1,
            u0,
            v1);
  }
}
