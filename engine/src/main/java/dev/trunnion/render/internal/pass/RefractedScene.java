package dev.trunnion.render.internal.pass;

import dev.trunnion.gpu.internal.SamplerState;
import dev.trunnion.render.internal.scene.DrawablePart;
import dev.trunnion.render.internal.shader.Shaders;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The mipmapped copy of the scene that transmissive materials refract. It is made just before the
 * first of them is drawn, so it has the blended meshes behind that too, and a frame without one
 * pays nothing.
 */
final class RefractedScene implements Consumer<DrawablePart> {
  private static final SamplerState SAMPLER = SamplerState.TRILINEAR.clamped();

  /** The frame whose copy is yet to be made. */
  private @Nullable RenderContext pending;

  void beginFrame(RenderContext context) {
    pending = context;
  }

  /** Takes each transparent part, just before it is drawn. */
  @Override
  public void accept(DrawablePart part) {
    RenderContext context = pending;
    if (context != null && part.isTransmissive) {
      pending = null;
      context.targets.resolveColor().withMipmaps().bind(Shaders.REFRACTED_SCENE_UNIT);
      context.scene.batches.gpu.samplers.bind(Shaders.REFRACTED_SCENE_UNIT, SAMPLER);
      context.targets.drawToScene();
    }
  }
}
