package dev.trunnion.render.internal.post;

import dev.trunnion.gpu.internal.Framebuffer;
import dev.trunnion.gpu.internal.GpuTexture;
import dev.trunnion.gpu.internal.Program;
import dev.trunnion.gpu.internal.RenderState;
import dev.trunnion.render.Environment;
import dev.trunnion.render.internal.pass.RenderContext;
import dev.trunnion.render.internal.pass.RenderFeature;
import dev.trunnion.render.internal.pass.RenderPass;
import dev.trunnion.render.internal.scene.DrawablePart;
import dev.trunnion.render.internal.scene.QualityLimits;
import dev.trunnion.render.internal.scene.RenderScene;
import dev.trunnion.render.internal.shader.PassShader;
import dev.trunnion.render.internal.shader.ShaderVariantCache.Feature;
import dev.trunnion.render.internal.shader.Shaders;
import dev.trunnion.render.internal.view.View;
import dev.trunnion.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Screen-space ambient occlusion. It draws a depth pre-pass of the opaque meshes, finds their
 * occlusion, and blurs that into the texture by which lit meshes then dim their indirect light.
 */
public final class AmbientOcclusionPass implements RenderFeature {
  private final PassShader search =
      PassShader.fullScreen(getClass(), "ambient-occlusion.frag.glsl");
  private final PassShader blur =
      PassShader.fullScreen(getClass(), "ambient-occlusion-blur.frag.glsl");
  private @Nullable Targets targets;

  private static final class Targets {
    final Framebuffer depthFramebuffer = new Framebuffer();
    final Framebuffer colorFramebuffer = new Framebuffer();
    final GpuTexture depth;
    final GpuTexture occlusion;
    final GpuTexture halfBlurred;

    Targets(int width, int height) {
      depth = GpuTexture.resized(null, GpuTexture.Format.DEPTH, width, height);
      occlusion = GpuTexture.resized(null, GpuTexture.Format.BYTES, width, height);
      halfBlurred = GpuTexture.resized(null, GpuTexture.Format.COVERAGE, width, height);
    }

    void delete() {
      depthFramebuffer.delete();
      colorFramebuffer.delete();
      depth.delete();
      occlusion.delete();
      halfBlurred.delete();
    }
  }

  @Override
  public List<RenderPass> passes() {
    return List.of(new RenderPass("ambient occlusion", RenderPass.Stage.PREPARE, this::update));
  }

  @Override
  public void setLightingFor(World level, Environment environment, RenderScene scene) {
    scene.batches.gpu.programs.setLighting(Feature.AMBIENT_OCCLUSION, isOn(environment, scene));
  }

  @Override
  public void close() {
    search.delete();
    blur.delete();
    if (targets != null) {
      targets.delete();
    }
  }

  private static boolean isOn(Environment environment, RenderScene scene) {
    return environment.ambientOcclusion() > 0
        && QualityLimits.of(scene).ambientOcclusionSlices() > 0;
  }

  private void update(RenderContext context) {
    int slices = QualityLimits.of(context.scene).ambientOcclusionSlices();
    boolean isOn = isOn(context.environment(), context.scene);
    context.scene.batches.gpu.programs.setLighting(Feature.AMBIENT_OCCLUSION, isOn);
    int width = context.view.sceneWidth();
    int height = context.view.sceneHeight();
    if (targets != null
        && (!isOn || targets.depth.width != width || targets.depth.height != height)) {
      targets.delete();
      targets = null;
    }
    if (isOn) {
      targets = targets != null ? targets : new Targets(width, height);
      draw(targets, slices, context);
    }
  }

  private void draw(Targets to, int slices, RenderContext context) {
    Environment environment = context.environment();
    View view = context.view;
    to.depthFramebuffer.beginLayer(to.depth, 0);
    RenderState.OPAQUE.apply();
    context.culling.opaque.draw(DrawablePart.Mode.OPAQUE_DEPTH, context.scene.counters);
    to.depth.bind(Shaders.SCENE_DEPTH_UNIT);

    Program program = search.use();
    program.set("lens", view.halfHeight() * view.aspect(), view.halfHeight(), 0, 0);
    program.set("settings", environment.ambientOcclusionRadius(), slices, 0, 0);
    drawInto(to.occlusion, to.colorFramebuffer, context);

    double metresPerPixel = 2 * view.halfHeight() / to.depth.height;
    program = blur.use();
    program.set("settings", 1, 0, metresPerPixel, 0);
    drawInto(to.halfBlurred, to.colorFramebuffer, context);
    program.set("settings", 0, 1, metresPerPixel, environment.ambientOcclusion());
    drawInto(to.occlusion, to.colorFramebuffer, context);
    to.occlusion.bind(Shaders.AMBIENT_OCCLUSION_UNIT);
  }

  /** Draws into a texture, and makes that the texture of the next draw. */
  private static void drawInto(GpuTexture texture, Framebuffer target, RenderContext context) {
    target.begin(texture);
    context.drawFullScreen(RenderState.COPY);
    texture.bind(Shaders.PASS_UNIT);
  }
}
