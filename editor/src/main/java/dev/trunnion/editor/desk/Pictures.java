package dev.trunnion.editor.desk;

import dev.trunnion.editor.document.Workbench;
import dev.trunnion.editor.view.ViewCamera;
import dev.trunnion.render.Camera;
import dev.trunnion.render.internal.DrawCounters;
import dev.trunnion.render.internal.Guides;

/**
 * Draws what panels show. Each method returns a texture whose first row is the bottom one, or 0 for
 * none.
 */
public interface Pictures {
  /** For an editor with no graphics. */
  Pictures NONE = new Pictures() {};

  /** What drawing last took. */
  record Cost(DrawCounters counters, double milliseconds, long gpuBytes) {}

  default int scene(Workbench bench, ViewCamera camera, Guides guides) {
    return 0;
  }

  default int game(Workbench bench, Camera camera, int width, int height) {
    return 0;
  }

  /** Returns a square picture of an asset, or 0 while it is being made or if it has none. */
  default int thumbnail(Workbench bench, String path) {
    return 0;
  }

  default Cost cost() {
    return new Cost(new DrawCounters(), 0, 0);
  }
}
