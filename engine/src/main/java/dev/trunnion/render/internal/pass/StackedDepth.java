package dev.trunnion.render.internal.pass;

import dev.trunnion.gpu.internal.Framebuffer;
import dev.trunnion.gpu.internal.GpuTexture;
import dev.trunnion.gpu.internal.RenderState;
import dev.trunnion.render.internal.shader.PassShader;
import dev.trunnion.render.internal.shader.Shaders;
import org.jspecify.annotations.Nullable;

/**
 * The depth of a picture together with its overlays, for post-processing. Each overlay clears the
 * depth buffer, which would otherwise end up with only the last one's.
 */
public final class StackedDepth {
  private final PassShader shader = PassShader.fullScreen(getClass(), "stacked-depth.frag.glsl");
  private final Framebuffer target = new Framebuffer();
  private @Nullable GpuTexture texture;

  /** Copies the depth so far, and returns the texture that overlays will be added to. */
  public GpuTexture begin(RenderContext context) {
    GpuTexture depth = context.targets.resolveDepth();
    GpuTexture copy =
        GpuTexture.resized(texture, GpuTexture.Format.DEPTH, depth.width, depth.height);
    texture = copy;
    target.beginLayer(copy, 0);
    draw(depth, false, context);
    return copy;
  }

  /** Adds the overlay that was drawn last. */
  public void addOverlay(RenderContext context) {
    GpuTexture depth = context.targets.resolveDepth();
    target.begin(false);
    draw(depth, true, context);
  }

  public void delete() {
    shader.delete();
    target.delete();
    GpuTexture.deleteAll(texture);
  }

  private void draw(GpuTexture depth, boolean isOverlay, RenderContext context) {
    depth.bind(Shaders.SCENE_DEPTH_UNIT);
    shader.use().set("isOverlay", isOverlay ? 1 : 0);
    context.drawFullScreen(RenderState.OPAQUE);
  }
}
