package dev.trunnion.editor.context;

import dev.trunnion.editor.viewport.EditorOverlays;
import dev.trunnion.editor.viewport.ViewCamera;
import dev.trunnion.model.Texture;
import dev.trunnion.render.Camera;
import dev.trunnion.render.internal.scene.DrawCounters;

/**
 * Renders the Scene view, the Game view and thumbnails to textures. Each method returns an OpenGL
 * texture whose first row is the bottom one, or 0 for none.
 */
public interface ViewportTextures {
  /** For an editor with no graphics. */
  ViewportTextures NONE = new ViewportTextures() {};

  /** What drawing last took. */
  record Cost(DrawCounters counters, double milliseconds, long gpuBytes) {}

  default int scene(EditorSession session, ViewCamera camera, EditorOverlays overlays) {
    return 0;
  }

  /** With no camera, the world is framed from an orbit, as it is in the game. */
  default int game(EditorSession session, int width, int height) {
    return 0;
  }

  /** Returns one camera's picture, with its overlays. */
  default int camera(EditorSession session, Camera camera, int width, int height) {
    return 0;
  }

  /** Returns a square picture of an asset, or 0 while it is being made or if it has none. */
  default int thumbnail(EditorSession session, String path) {
    return 0;
  }

  /** Returns a picture with crisp pixels. Unlike the others, its first row is the top one. */
  default int picture(Texture picture) {
    return 0;
  }

  default Cost cost() {
    return new Cost(new DrawCounters(), 0, 0);
  }
}
