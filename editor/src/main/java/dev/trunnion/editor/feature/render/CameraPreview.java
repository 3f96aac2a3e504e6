package dev.trunnion.editor.feature.render;

import dev.trunnion.editor.context.EditorContext;
import dev.trunnion.editor.context.OverlayCanvas;
import dev.trunnion.editor.widget.Rect;
import dev.trunnion.editor.widget.Theme;
import dev.trunnion.model.Texture;
import dev.trunnion.render.Camera;
import dev.trunnion.render.internal.view.CameraSet;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.Transform;
import java.util.List;
import org.joml.Vector2d;

/**
 * Shows the selected camera's picture in a corner of the Scene view. For an overlay, that is the
 * picture that it is a part of.
 */
final class CameraPreview {
  /** The most that it takes of the Scene view's width and of its height. */
  private static final double SHARE = 0.3;

  private static final int MARGIN = 10;

  private final EditorContext context;

  CameraPreview(EditorContext context) {
    this.context = context;
  }

  void draw(OverlayCanvas canvas) {
    List<GameObject> selected = context.selected();
    Camera camera = selected.size() == 1 ? selected.get(0).getComponent(Camera.class) : null;
    Camera base = camera == null ? null : baseOf(camera);
    if (base == null || !base.gameObject().hasComponent(Transform.class)) {
      return;
    }
    Rect view = canvas.box();
    double aspect = aspectOf(base);
    int width = (int) Math.max(1, SHARE * Math.min(view.width(), view.height() * aspect));
    int height = (int) Math.max(1, width / aspect);
    Vector2d end = new Vector2d(view.width(), view.height()).sub(margin(), margin()).floor();
    Vector2d corner = new Vector2d(end).sub(width, height);
    Rect picture = canvas.between(corner, end);
    picture.show(context.textures.camera(context.session, base, width, height));
    picture.outline(Theme.DIM, 0, context.ui.px(1));
  }

  /** Returns the width of a camera's picture over its height. */
  double aspectOf(Camera camera) {
    Camera base = baseOf(camera);
    Texture target =
        base.mode() == Camera.Mode.TEXTURE
            ? context.assets().internals().getOrWarn(base.target())
            : null;
    if (target != null) {
      return (double) target.width() / target.height();
    }
    Camera.Rect share = CameraSet.shareOf(base);
    return context.gameAspect() * share.width() / share.height();
  }

  private Camera baseOf(Camera camera) {
    Camera base = new CameraSet(context.world()).refresh().baseOf(camera);
    return base != null ? base : camera;
  }

  private float margin() {
    return context.ui.px(MARGIN);
  }
}
