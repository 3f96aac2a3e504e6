package dev.trunnion.render.internal.pass;

import dev.trunnion.gpu.internal.GpuMesh;
import dev.trunnion.gpu.internal.GpuTexture;
import dev.trunnion.gpu.internal.RenderState;
import dev.trunnion.model.Texture;
import dev.trunnion.model.internal.EncodedImage;
import dev.trunnion.render.Environment;
import dev.trunnion.render.internal.scene.RenderScene;
import dev.trunnion.render.internal.scene.SceneChanges;
import dev.trunnion.render.internal.view.CameraCulling;
import dev.trunnion.render.internal.view.RenderTargets;
import dev.trunnion.render.internal.view.View;
import dev.trunnion.render.internal.view.ViewUniforms;
import dev.trunnion.world.GameObject;
import org.jspecify.annotations.Nullable;

/** What a {@link RenderPass} draws with: the shared scene, and the state of one view of it. */
public final class RenderContext {
  public final RenderScene scene;
  public final View view;

  /** What has changed in the scene since this view was last drawn. */
  public final SceneChanges changes;

  public final CameraCulling culling;
  public final TransparentQueue transparent = new TransparentQueue();
  public final EffectQueue effects = new EffectQueue();
  public final RenderTargets targets;

  /**
   * The camera's, unless a pass that draws from elsewhere has set them and not yet put them back.
   */
  public final ViewUniforms uniforms = new ViewUniforms();

  /** What passes read as the depth once overlays have been drawn, and otherwise null. */
  public @Nullable GpuTexture stackedDepth;

  private final GpuMesh triangle = GpuMesh.fullScreenTriangle();
  private @Nullable QuadBatch quads;

  public RenderContext(RenderScene scene, View view, RenderTargets targets) {
    this.scene = scene;
    this.view = view;
    changes = scene.trackChanges();
    culling = new CameraCulling(scene);
    this.targets = targets;
  }

  public Environment environment() {
    return scene.world.settings(Environment.class);
  }

  /** Returns whether an object is on one of the view's render layers. Meshes are culled so. */
  public boolean draws(GameObject object) {
    return view.layers.includes(object);
  }

  /** Draws over the whole target with the program in use. */
  public void drawFullScreen(RenderState state) {
    state.apply();
    triangle.draw();
    scene.counters.drawCalls++;
  }

  public QuadBatch quads() {
    quads = quads != null ? quads : new QuadBatch(scene);
    return quads;
  }

  /**
   * Returns a texture on the GPU, or null if there is none or, with a warning, it does not load.
   */
  public @Nullable GpuTexture texture(@Nullable Texture texture, EncodedImage.Use use) {
    return texture == null ? null : scene.batches.gpu.pin(texture.image(), use, scene.assets);
  }

  /** Frees all but the targets, which may be another view's. */
  public void delete() {
    scene.untrackChanges(changes);
    culling.opaque.delete();
    culling.blended.delete();
    uniforms.delete();
    triangle.delete();
    if (quads != null) {
      quads.delete();
    }
  }
}
