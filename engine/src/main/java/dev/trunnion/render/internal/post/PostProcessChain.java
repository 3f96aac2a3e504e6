package dev.trunnion.render.internal.post;

import dev.trunnion.gpu.internal.Framebuffer;
import dev.trunnion.gpu.internal.GpuTexture;
import dev.trunnion.gpu.internal.Program;
import dev.trunnion.gpu.internal.RenderState;
import dev.trunnion.render.Environment;
import dev.trunnion.render.internal.pass.Attachment;
import dev.trunnion.render.internal.pass.RenderContext;
import dev.trunnion.render.internal.pass.RenderFeature;
import dev.trunnion.render.internal.pass.RenderPass;
import dev.trunnion.render.internal.pass.RenderPass.Stage;
import dev.trunnion.render.internal.shader.PassShader;
import dev.trunnion.render.internal.shader.Shaders;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Post-processing: bloom, then tone mapping from the HDR colour to the finished sRGB image. */
public final class PostProcessChain implements RenderFeature {
  private static final Attachment BLOOM = new Attachment("bloom");
  private static final int BLOOM_LEVELS = 5;

  private final PassShader toneMap = PassShader.fullScreen(getClass(), "tone-map.frag.glsl");
  private final PassShader blur = PassShader.fullScreen(getClass(), "bloom.frag.glsl");
  private final Framebuffer target = new Framebuffer();

  /** The bloom's mip chain, from half the view's size down. The first level holds the result. */
  private final @Nullable GpuTexture[] levels = new GpuTexture[BLOOM_LEVELS];

  @Override
  public List<RenderPass> passes() {
    return List.of(
        new RenderPass("bloom", Stage.TONE_MAPPING, this::drawBloom)
            .reads(Attachment.COLOR)
            .writes(BLOOM)
            .when(context -> context.environment().bloom() > 0),
        new RenderPass("tone map", Stage.TONE_MAPPING, this::drawToneMapped)
            .reads(Attachment.COLOR, BLOOM)
            .writes(Attachment.DISPLAY));
  }

  /** Blurs by downsampling again and again, then adds each level into the one above it. */
  private void drawBloom(RenderContext context) {
    Program program = blur.use();
    context.targets.resolveColor().bind(Shaders.PASS_UNIT);
    for (int level = 0; level < BLOOM_LEVELS; level++) {
      program.set("settings", level == 0 ? 1 : 0, level == 0 ? 0.5 : 0.75, 0, 0);
      blurInto(level, RenderState.COPY, context);
    }
    program.set("settings", 0, 0.5, 0, 0);
    for (int level = BLOOM_LEVELS - 2; level >= 0; level--) {
      blurInto(level, RenderState.ADD, context);
    }
  }

  /** Draws the pass's texture into a level, and makes that level the texture of the next draw. */
  private void blurInto(int level, RenderState state, RenderContext context) {
    int width = Math.max(context.view.width >> (level + 1), 1);
    int height = Math.max(context.view.height >> (level + 1), 1);
    GpuTexture texture = GpuTexture.resized(levels[level], GpuTexture.Format.HDR, width, height);
    levels[level] = texture;
    target.begin(texture);
    context.drawFullScreen(state);
    texture.bind(Shaders.PASS_UNIT);
  }

  private void drawToneMapped(RenderContext context) {
    Environment environment = context.environment();
    int operator =
        switch (environment.toneMapping()) {
          case NONE -> 0;
          case NEUTRAL -> 1;
          case AGX -> 2;
        };
    toneMap.use().set("settings", environment.bloom(), operator, 0, 0);
    context.drawFullScreen(RenderState.COPY);
  }
}
