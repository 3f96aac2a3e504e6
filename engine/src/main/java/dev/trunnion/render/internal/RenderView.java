package dev.trunnion.render.internal;

import dev.trunnion.gpu.internal.Framebuffer;
import dev.trunnion.gpu.internal.GpuTexture;
import dev.trunnion.render.internal.light.SkyLight;
import dev.trunnion.render.internal.pass.Attachment;
import dev.trunnion.render.internal.pass.RenderContext;
import dev.trunnion.render.internal.pass.RenderFeature;
import dev.trunnion.render.internal.pass.RenderPass;
import dev.trunnion.render.internal.scene.QualityLimits;
import dev.trunnion.render.internal.scene.RenderScene;
import dev.trunnion.render.internal.view.View;
import dev.trunnion.scene.Scene;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One camera's view of a {@link Renderer}'s scene. It has its own culling results, render targets
 * and passes, and so its own shadow cascades. Drawing one view never affects another.
 */
public final class RenderView {
  /** The camera's pose, projection and size in pixels. Set them before each {@link #draw}. */
  public final View camera;

  final List<RenderPass> passes;
  private final RenderContext context;
  private final SkyLight sky;

  RenderView(RenderScene scene, SkyLight sky, View camera, List<RenderFeature> features) {
    this.sky = sky;
    this.camera = camera;

    passes =
        features.stream()
            .flatMap(feature -> feature.passes().stream())
            .sorted(Comparator.comparing(pass -> pass.stage))
            .toList();
    Set<Attachment> written = new HashSet<>();
    for (RenderPass pass : passes) {
      for (Attachment input : pass.inputs) {
        if (!written.contains(input)) {
          throw new IllegalStateException(
              "the pass \"%s\" reads \"%s\", which no earlier pass writes; give it a later stage"
                  .formatted(pass.name, input.name()));
        }
      }
      written.addAll(pass.outputs);
    }
    context = new RenderContext(scene, camera);
  }

  /** Draws the scene as of the renderer's last update, and returns the finished image. */
  public Framebuffer draw() {
    return draw(true);
  }

  /** As {@link #draw()}, but without the overlay stage, which has the UI on the screen. */
  public Framebuffer drawWithoutOverlay() {
    return draw(false);
  }

  private Framebuffer draw(boolean withOverlay) {
    Scene playing = context.scene.playing;
    sky.update();
    context.changes.drawn.update(camera.layers, context.scene, context.changes.dirty);
    context.changes.casters.update(camera.casterLayers, context.scene, context.changes.dirty);
    context.culling.update(camera, context.changes);
    context.targets.beginFrame(context.environment(), QualityLimits.of(context.scene));
    context.uniforms.time = playing == null ? 0 : playing.clock().time();
    context.uniforms.set(camera.position, camera.viewProjection, camera);
    for (int i = 0; i < passes.size(); i++) {
      if (withOverlay || passes.get(i).stage != RenderPass.Stage.OVERLAY) {
        passes.get(i).run(context);
      }
    }
    context.changes.clear();
    Framebuffer.checkOutOfMemory();
    return context.targets.drawToDisplay();
  }

  /** Returns the image that was last drawn, whose first row is the bottom one. */
  public GpuTexture texture() {
    return context.targets.display();
  }
}
