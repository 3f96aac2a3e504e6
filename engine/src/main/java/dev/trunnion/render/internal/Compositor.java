package dev.trunnion.render.internal;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Problem;
import dev.trunnion.gpu.internal.Framebuffer;
import dev.trunnion.gpu.internal.GpuTexture;
import dev.trunnion.model.RenderTexture;
import dev.trunnion.model.Texture;
import dev.trunnion.render.Camera;
import dev.trunnion.render.internal.pass.PictureCopier;
import dev.trunnion.render.internal.scene.RenderScene;
import dev.trunnion.render.internal.view.CameraSet;
import dev.trunnion.render.internal.view.OrbitView;
import dev.trunnion.render.internal.view.PixelRect;
import dev.trunnion.render.internal.view.View;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws all the cameras of a {@link Renderer}'s world, and composes the screen from their pictures.
 * The order is: render textures, the main camera, the views, and the screen's UI. An overlay is
 * drawn with the camera that it belongs to.
 *
 * <p>A camera draws into its view's own targets, and the result is then copied. So it may see the
 * texture that it draws into, as that was a frame ago.
 */
public final class Compositor {
  private final Renderer renderer;
  private final RenderScene scene;
  private final CameraViews views;
  private final List<RenderView> overlays = new ArrayList<>();
  private final PixelRect place = new PixelRect();
  private CameraSet cameras;
  private @Nullable PictureCopier copier;

  /** The whole screen's view, which serves whichever camera is the main one. */
  private RenderView screen;

  private boolean hasScreenDrawnScene;

  public Compositor(Renderer renderer) {
    this.renderer = renderer;
    scene = renderer.scene;
    views = new CameraViews(renderer);
    cameras = new CameraSet(scene.world);
    screen = renderer.createView(View.Kind.GAME);
  }

  /** Draws the cameras that have render textures. Call this once a frame, before any picture. */
  public void drawTextures() {
    refresh();
    views.sweep(scene.world);
    for (int i = 0; i < cameras.toTextures.size(); i++) {
      Camera camera = cameras.toTextures.get(i);
      AssetRef<Texture> ref = camera.target();
      Texture target = scene.assets.internals().getOrWarn(ref);
      if (ref == null || target == null) {
        continue;
      } else if (!(target instanceof RenderTexture)) {
        scene.assets.warn(new Problem(ref.path(), CameraSet.NOT_A_RENDER_TEXTURE));
        continue;
      }
      RenderView view = draw(camera, views.of(camera, null), target.width(), target.height());
      copier().copy(view.context, scene.batches.gpu.renderTextures.targetOf(ref, target.image()));
    }
  }

  /**
   * Draws the screen, and returns the finished image.
   *
   * @param orbit what to look through in place of the world's cameras, or null
   */
  public Framebuffer drawScreen(int width, int height, @Nullable OrbitView orbit, boolean withUi) {
    refresh();
    Camera main = cameras.main();
    if (orbit != null) {
      orbit.apply(screen.camera.setSize(width, height));
      screen.camera.layers.reset(true);
      screen.camera.casterLayers.reset(true);
      screen.drawPicture(List.of());
    } else if (main != null) {
      draw(main, screen, width, height);
    } else {
      drawBlank(width, height);
    }
    hasScreenDrawnScene = orbit != null || main != null;
    for (int i = main == null ? 0 : 1; orbit == null && i < cameras.onScreen.size(); i++) {
      Camera camera = cameras.onScreen.get(i);
      place.set(camera.rect(), width, height);
      RenderView view = draw(camera, views.of(camera, null), place.width, place.height);
      copier().copy(view.context, screen.texture(), place);
    }
    return screen.finish(withUi);
  }

  /** Returns the screen as it was last drawn, with the bottom row first. */
  public GpuTexture screen() {
    return screen.texture();
  }

  /** Draws one camera's picture with its overlays, and returns it with the bottom row first. */
  public GpuTexture drawAlone(Camera camera, int width, int height) {
    refresh();
    views.sweep(scene.world);
    return draw(camera, views.of(camera, null), width, height).texture();
  }

  private void refresh() {
    cameras = cameras.world == scene.world ? cameras : new CameraSet(scene.world);
    cameras.refresh();
  }

  private void drawBlank(int width, int height) {
    if (hasScreenDrawnScene) {
      // A new view has none of the HDR targets and shadow maps, which would now lie idle.
      renderer.delete(screen);
      screen = renderer.createView(View.Kind.GAME);
    }
    screen.camera.setSize(width, height);
    screen.beginBlank();
    copier().fillWithBlack(screen.context);
  }

  private RenderView draw(Camera camera, RenderView view, int width, int height) {
    aim(view.camera, camera, width, height);
    view.camera.casterLayers.copy(view.camera.layers);
    overlays.clear();
    for (int i = 0; i < cameras.overlays.size(); i++) {
      Camera overlay = cameras.overlays.get(i);
      if (overlay != camera && cameras.baseOf(overlay) == camera) {
        RenderView above = views.of(overlay, view);
        aim(above.camera, overlay, width, height);
        // Its own objects cannot cast, since shadows are not looked up where those are.
        above.camera.casterLayers.copy(view.camera.layers);
        overlays.add(above);
      }
    }
    view.drawPicture(overlays);
    return view;
  }

  private void aim(View view, Camera camera, int width, int height) {
    cameras.layersOf(camera, view.setSize(width, height).lookThrough(camera).layers);
  }

  private PictureCopier copier() {
    copier = copier != null ? copier : new PictureCopier();
    return copier;
  }
}
