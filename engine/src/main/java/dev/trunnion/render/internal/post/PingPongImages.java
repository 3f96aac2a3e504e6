package dev.trunnion.render.internal.post;

import dev.trunnion.gpu.internal.Framebuffer;
import dev.trunnion.gpu.internal.GpuTexture;
import dev.trunnion.render.internal.pass.RenderContext;
import dev.trunnion.render.internal.shader.Shaders;
import dev.trunnion.render.internal.view.View;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The targets of a run of full-screen draws, each of which reads the one before it as {@code
 * engine_image}. The last draws to the view's finished image, so a run of one needs no texture.
 */
final class PingPongImages {
  private final Framebuffer target = new Framebuffer();

  /** A pair at the scene's resolution, if that is scaled, and a pair at the full one. */
  private final @Nullable GpuTexture[] textures = new GpuTexture[4];

  private final boolean[] isUsed = new boolean[textures.length];
  private @Nullable GpuTexture last;
  private int drawsLeft;

  void begin(int draws) {
    drawsLeft = draws;
    last = null;
    Arrays.fill(isUsed, false);
  }

  /** Directs drawing to the next target. */
  void next(RenderContext context, boolean atSceneResolution) {
    if (last != null) {
      last.bind(Shaders.IMAGE_UNIT);
    }
    if (--drawsLeft == 0) {
      deleteUnused();
      context.targets.drawToDisplay();
      return;
    }
    View view = context.view;
    int width = atSceneResolution ? view.sceneWidth() : view.width;
    int height = atSceneResolution ? view.sceneHeight() : view.height;
    int index = (atSceneResolution && view.isScaled() ? 0 : 2) + drawsLeft % 2;
    last = GpuTexture.resized(textures[index], GpuTexture.Format.BYTES, width, height);
    textures[index] = last;
    isUsed[index] = true;
    target.begin(last);
  }

  void delete() {
    target.delete();
    GpuTexture.deleteAll(textures);
  }

  private void deleteUnused() {
    for (int i = 0; i < textures.length; i++) {
      GpuTexture texture = textures[i];
      if (texture != null && !isUsed[i]) {
        texture.delete();
        textures[i] = null;
      }
    }
  }
}
