package dev.trunnion.render.internal.view;

import static java.util.Objects.requireNonNull;

import dev.trunnion.gpu.internal.Framebuffer;
import dev.trunnion.gpu.internal.Gl;
import dev.trunnion.gpu.internal.GpuTexture;
import dev.trunnion.gpu.internal.GpuTexture.Format;
import dev.trunnion.render.Environment;
import dev.trunnion.render.internal.scene.QualityLimits;
import org.jspecify.annotations.Nullable;

/**
 * The render targets of one view: the multisampled HDR colour and depth that the scene is drawn
 * into, their resolved copies for passes to sample, and the finished sRGB image.
 */
public final class RenderTargets {
  private final View view;
  private final int maxTextureSize = Gl.GL.capabilities().maxTextureSize();
  private final Framebuffer colorFramebuffer = new Framebuffer();
  private final Framebuffer depthFramebuffer = new Framebuffer();
  private @Nullable Framebuffer multisampled;
  private @Nullable GpuTexture color;
  private @Nullable GpuTexture depth;
  private @Nullable GpuTexture display;
  private int samples;
  private boolean needsClear;
  private boolean isColorResolved;

  public RenderTargets(View view) {
    this.view = view;
  }

  /** Starts a frame at the view's size, with the MSAA and the render scale that are allowed. */
  public void beginFrame(Environment environment, QualityLimits limits) {
    double largestScale = (double) maxTextureSize / Math.max(view.width, view.height);
    view.renderScale =
        view.kind == View.Kind.GAME
            ? Math.min(limits.renderScale(environment), Math.max(largestScale, 1))
            : 1;
    if (multisampled == null
        || limits.msaa(environment) != samples
        || multisampled.width() != view.sceneWidth()
        || multisampled.height() != view.sceneHeight()) {
      if (multisampled != null) {
        multisampled.delete();
        multisampled = null;
      }
      samples = limits.msaa(environment);
      multisampled = Framebuffer.multisampled(view.sceneWidth(), view.sceneHeight(), samples);
    }
    display = GpuTexture.resized(display, Format.BYTES, view.width, view.height);
    needsClear = true;
  }

  /** Starts a frame that has no scene, and directs drawing to the finished image. */
  public void beginBlank() {
    display = GpuTexture.resized(display, Format.BYTES, view.width, view.height);
    drawToDisplay();
  }

  /** Lets a view of the same size draw over the scene so far, with fresh depth. */
  public void beginOverlay(View overlay) {
    overlay.renderScale = view.renderScale;
    needsClear = true;
  }

  public boolean isMultisampled() {
    return samples > 1;
  }

  /** Directs drawing to the HDR colour and its depth. */
  public void drawToScene() {
    requireNonNull(multisampled).begin(needsClear);
    needsClear = false;
    isColorResolved = false;
  }

  /** Directs drawing to the finished image, and returns its framebuffer. */
  public Framebuffer drawToDisplay() {
    colorFramebuffer.begin(display());
    return colorFramebuffer;
  }

  /** Returns a copy of the HDR colour so far, with each pixel's samples averaged. */
  public GpuTexture resolveColor() {
    color = GpuTexture.resized(color, Format.HDR, view.sceneWidth(), view.sceneHeight());
    if (!isColorResolved) {
      colorFramebuffer.begin(color);
      requireNonNull(multisampled).blitTo(colorFramebuffer);
      isColorResolved = true;
    }
    return color;
  }

  /** Returns a copy of the depth so far. It takes no memory until a pass first asks for it. */
  public GpuTexture resolveDepth() {
    depth = GpuTexture.resized(depth, Format.DEPTH, view.sceneWidth(), view.sceneHeight());
    depthFramebuffer.beginLayer(depth, 0);
    requireNonNull(multisampled).blitDepthTo(depthFramebuffer);
    return depth;
  }

  /** Returns the finished image, whose first row is the bottom one. */
  public GpuTexture display() {
    return requireNonNull(display);
  }

  public void delete() {
    colorFramebuffer.delete();
    depthFramebuffer.delete();
    if (multisampled != null) {
      multisampled.delete();
    }
    GpuTexture.deleteAll(color, depth, display);
  }
}
