package dev.trunnion.render.internal.post;

import dev.trunnion.gpu.internal.Framebuffer;
import dev.trunnion.gpu.internal.GpuTexture;
import dev.trunnion.gpu.internal.Program;
import dev.trunnion.gpu.internal.RenderState;
import dev.trunnion.render.internal.pass.RenderContext;
import dev.trunnion.render.internal.shader.PassShader;
import dev.trunnion.render.internal.shader.Shaders;
import org.jspecify.annotations.Nullable;

/** Bloom: blurs what is brighter than white, and leaves that bound as the pass's texture. */
final class Bloom {
  private static final int LEVELS = 5;

  private final PassShader blur = PassShader.fullScreen(getClass(), "bloom.frag.glsl");
  private final Framebuffer target = new Framebuffer();

  /** The mip chain, from half the view's size down. The first level holds the result. */
  private final @Nullable GpuTexture[] levels = new GpuTexture[LEVELS];

  /** Blurs by downsampling again and again, then adds each level into the one above it. */
  void draw(RenderContext context) {
    Program program = blur.use();
    context.targets.resolveColor().bind(Shaders.PASS_UNIT);
    for (int level = 0; level < LEVELS; level++) {
      program.set("settings", level == 0 ? 1 : 0, level == 0 ? 0.5 : 0.75, 0, 0);
      blurInto(level, RenderState.COPY, context);
    }
    program.set("settings", 0, 0.5, 0, 0);
    for (int level = LEVELS - 2; level >= 0; level--) {
      blurInto(level, RenderState.ADD, context);
    }
  }

  void delete() {
    blur.delete();
    target.delete();
    GpuTexture.deleteAll(levels);
  }

  /**
   * Draws the pass's texture into a level, and makes that level the texture of the next draw. The
   * sizes ignore the render scale, so that the glow's width does too.
   */
  private void blurInto(int level, RenderState state, RenderContext context) {
    int width = Math.max(context.view.width >> (level + 1), 1);
    int height = Math.max(context.view.height >> (level + 1), 1);
    GpuTexture texture = GpuTexture.resized(levels[level], GpuTexture.Format.HDR, width, height);
    levels[level] = texture;
    target.begin(texture);
    context.drawFullScreen(state);
    texture.bind(Shaders.PASS_UNIT);
  }
}
