package dev.trunnion.render.internal;

import dev.trunnion.gpu.internal.Framebuffer;
import dev.trunnion.gpu.internal.GpuTexture;
import dev.trunnion.render.internal.light.SkyLight;
import dev.trunnion.render.internal.pass.Attachment;
import dev.trunnion.render.internal.pass.RenderContext;
import dev.trunnion.render.internal.pass.RenderFeature;
import dev.trunnion.render.internal.pass.RenderPass;
import dev.trunnion.render.internal.pass.RenderPass.Stage;
import dev.trunnion.render.internal.pass.StackedDepth;
import dev.trunnion.render.internal.scene.QualityLimits;
import dev.trunnion.render.internal.scene.RenderScene;
import dev.trunnion.render.internal.view.RenderTargets;
import dev.trunnion.render.internal.view.View;
import dev.trunnion.scene.Scene;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One camera's view of a {@link Renderer}'s scene. It has its own culling results, render targets
 * and passes, and so its own shadow cascades. Drawing one view never affects another.
 */
public final class RenderView {
  /** The camera's pose, projection and size in pixels. Set them before each {@link #draw}. */
  public final View camera;

  final List<RenderPass> passes;
  final List<RenderFeature> features;
  final RenderContext context;
  private final SkyLight sky;
  private @Nullable StackedDepth stackedDepth;

  /** Makes a view with targets of its own, or else an overlay that draws into those of a base. */
  RenderView(
      RenderScene scene,
      SkyLight sky,
      View camera,
      List<RenderFeature> features,
      @Nullable RenderView base) {
    this.sky = sky;
    this.camera = camera;
    this.features = features;
    camera.isOverlay = base != null;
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
    context =
        new RenderContext(
            scene, camera, base == null ? new RenderTargets(camera) : base.context.targets);
  }

  /** Draws the scene as of the renderer's last update, and returns the finished image. */
  public Framebuffer draw() {
    drawPicture(List.of());
    return finish(true);
  }

  /** Returns the image that was last drawn, whose first row is the bottom one. */
  public GpuTexture texture() {
    return context.targets.display();
  }

  /** Draws the scene and then some overlays of this view, and post-processes them together. */
  void drawPicture(List<RenderView> overlays) {
    sky.update();
    context.stackedDepth = null;
    context.targets.beginFrame(context.environment(), QualityLimits.of(context.scene));
    drawScene();
    if (!overlays.isEmpty()) {
      drawOverlays(overlays);
    }
    run(Stage.POST_PROCESS, Stage.OVERLAY);
  }

  /** Starts a picture with no scene, for a screen that only other views draw on. */
  void beginBlank() {
    context.targets.beginBlank();
    context.changes.clear();
  }

  /** Returns the finished image, with or without the stage that has the screen's UI. */
  Framebuffer finish(boolean withUi) {
    if (withUi) {
      setUniforms();
      run(Stage.OVERLAY, null);
    }
    Framebuffer.checkOutOfMemory();
    return context.targets.drawToDisplay();
  }

  void delete() {
    features.forEach(RenderFeature::close);
    context.delete();
    if (!camera.isOverlay) {
      context.targets.delete();
    }
    if (stackedDepth != null) {
      stackedDepth.delete();
    }
  }

  private void drawScene() {
    context.scene.applyParallax(camera.isGameCamera() ? camera.position : null, camera.snapStep);
    context.changes.drawn.update(camera.layers, context.scene, context.changes.dirty);
    context.changes.casters.update(camera.casterLayers, context.scene, context.changes.dirty);
    context.culling.update(camera, context.changes);
    if (camera.isOverlay) {
      camera.lightOnlyWithin(context.culling.visible.farthestFrom(camera.position, context.scene));
    }
    setUniforms();
    run(Stage.PREPARE, Stage.POST_PROCESS);
    context.changes.clear();
  }

  private void drawOverlays(List<RenderView> overlays) {
    StackedDepth stack = isDepthReadAfterScene() ? stackedDepth() : null;
    context.stackedDepth = stack == null ? null : stack.begin(context);
    for (int i = 0; i < overlays.size(); i++) {
      context.targets.beginOverlay(overlays.get(i).camera);
      overlays.get(i).drawScene();
      if (stack != null) {
        stack.addOverlay(context);
      }
    }
    setUniforms();
  }

  private boolean isDepthReadAfterScene() {
    for (int i = 0; i < passes.size(); i++) {
      RenderPass pass = passes.get(i);
      if (pass.stage.compareTo(Stage.POST_PROCESS) >= 0 && pass.readsDepth(context)) {
        return true;
      }
    }
    return false;
  }

  private StackedDepth stackedDepth() {
    stackedDepth = stackedDepth != null ? stackedDepth : new StackedDepth();
    return stackedDepth;
  }

  private void setUniforms() {
    Scene playing = context.scene.playing;
    context.uniforms.time = playing == null ? 0 : playing.clock().time();
    context.uniforms.set(camera.position, camera.viewProjection, camera);
  }

  /** Runs the passes from one stage up to another, which is left out, or for null to the end. */
  private void run(Stage from, @Nullable Stage until) {
    for (int i = 0; i < passes.size(); i++) {
      Stage stage = passes.get(i).stage;
      if (stage.compareTo(from) >= 0 && (until == null || stage.compareTo(until) < 0)) {
        passes.get(i).run(context);
      }
    }
  }
}
