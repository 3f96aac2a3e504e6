package dev.trunnion.render.internal;

import dev.trunnion.render.Camera;
import dev.trunnion.render.internal.scene.Batches;
import dev.trunnion.render.internal.view.View;
import dev.trunnion.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The views of the cameras other than the main one. Each is made when its camera first draws, and
 * freed once that is destroyed, or has not drawn for a while.
 */
final class CameraViews {
  private static final class Entry {
    final Camera camera;
    final @Nullable RenderView base;
    final RenderView view;
    int idleFrames;

    Entry(Camera camera, @Nullable RenderView base, RenderView view) {
      this.camera = camera;
      this.base = base;
      this.view = view;
    }
  }

  private final Renderer renderer;
  private final List<Entry> entries = new ArrayList<>();

  CameraViews(Renderer renderer) {
    this.renderer = renderer;
  }

  /** Returns a camera's view, which for an overlay draws into the targets of another. */
  RenderView of(Camera camera, @Nullable RenderView base) {
    View.Kind own = camera.mode() == Camera.Mode.TEXTURE ? View.Kind.TEXTURE : View.Kind.GAME;
    View.Kind kind = base == null ? own : base.camera.kind;
    for (int i = 0; i < entries.size(); i++) {
      Entry entry = entries.get(i);
      if (entry.camera == camera && entry.base == base && entry.view.camera.kind == kind) {
        entry.idleFrames = 0;
        return entry.view;
      }
    }
    RenderView view = base == null ? renderer.createView(kind) : renderer.createOverlay(base);
    view.camera.isSecondary = true;
    entries.add(new Entry(camera, base, view));
    return view;
  }

  /** Counts a frame, and frees the views that are no longer needed. */
  void sweep(World shown) {
    // An overlay comes after its base, and so goes in the same sweep.
    for (int i = 0; i < entries.size(); ) {
      Entry entry = entries.get(i);
      if (++entry.idleFrames > Batches.IDLE_UPDATES
          || !entry.camera.isAlive()
          || entry.camera.gameObject().world() != shown
          || (entry.base != null && !renderer.has(entry.base))) {
        renderer.delete(entries.remove(i).view);
      } else {
        i++;
      }
    }
  }
}
