package dev.trunnion.render.internal.pass;

import dev.trunnion.gpu.internal.RenderState;
import dev.trunnion.render.internal.shader.PassShader;
import dev.trunnion.world.Component;
import java.util.List;

/** Fades the scene to black over 20 metres, in a world that has a {@link Marker}. */
public final class DepthFade implements RenderFeature {
  /** Switches the effect on. Every test of this module has the pass, and only some want it. */
  public static final class Marker extends Component {}

  private final PassShader shader = PassShader.fullScreen(getClass(), "depth-fade.frag.glsl");

  @Override
  public List<RenderPass> passes() {
    return List.of(
        new RenderPass("depth fade", RenderPass.Stage.POST_PROCESS, this::draw)
            .reads(Attachment.COLOR, Attachment.DEPTH)
            .writes(Attachment.COLOR)
            .when(context -> context.scene.world.internals().hasAny(Marker.class)));
  }

  @Override
  public void close() {
    shader.delete();
  }

  private void draw(RenderContext context) {
    shader.use();
    context.drawFullScreen(RenderState.COPY);
  }
}
