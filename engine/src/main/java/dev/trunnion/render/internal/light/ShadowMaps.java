package dev.trunnion.render.internal.light;

import dev.trunnion.gpu.internal.Framebuffer;
import dev.trunnion.gpu.internal.GpuTexture;
import dev.trunnion.gpu.internal.RenderState;
import dev.trunnion.render.internal.pass.RenderContext;
import dev.trunnion.render.internal.scene.Batches;
import dev.trunnion.render.internal.scene.DrawablePart;
import dev.trunnion.render.internal.scene.RenderScene;
import dev.trunnion.render.internal.shader.Shaders;
import dev.trunnion.render.internal.view.DrawList;
import dev.trunnion.render.internal.view.LodSelector;
import dev.trunnion.render.internal.view.View;
import dev.trunnion.render.internal.view.VisibilitySet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The sun's cached shadow maps, in a texture array. A layer is drawn again only when its frustum,
 * or a shadow caster in it, changes. Casters in front of the near plane count too, by depth
 * clamping.
 */
final class ShadowMaps {
  private static final class Layer {
    final VisibilitySet visible = new VisibilitySet(true);
    final LodSelector lods = new LodSelector();
    final DrawList casters = new DrawList(lods);

    void update(Vector3dc origin, Matrix4dc toClip, double texel, RenderContext context) {
      visible.update(origin, toClip, false, context.scene, context.changes);
      lods.fitShadowMap(texel, false);
      if (lods.select(visible, origin, context.scene) || visible.hasMembershipChanged) {
        casters.fillByBatch(visible, context.scene, batch -> batch.key.castsShadows());
      }
    }
  }

  private final Framebuffer target = new Framebuffer();
  private final List<Layer> layers = new ArrayList<>();
  private final Matrix4d fromEye = new Matrix4d();
  private final Layer region = new Layer();
  private final Matrix4d cropped = new Matrix4d();
  private final Vector3d eye = new Vector3d();
  private final Vector3d min = new Vector3d();
  private final Vector3d max = new Vector3d();
  private GpuTexture depths = allocate();
  private int size;
  private int idleFrames;

  /**
   * Says how many layers this frame needs. Spare ones are kept, until none has been needed for a
   * while.
   */
  void reserveLayers(int count, int size, RenderScene scene) {
    idleFrames = count == 0 ? idleFrames + 1 : 0;
    boolean isUnneeded =
        count == 0 && !layers.isEmpty() && (idleFrames > Batches.IDLE_UPDATES || scene.end() == 0);
    if (count > layers.size() || isUnneeded || (count > 0 && size != this.size)) {
      this.size = size;
      layers.forEach(layer -> layer.casters.delete());
      layers.clear();
      Stream.generate(Layer::new).limit(count).forEach(layers::add);
      depths.delete();
      depths = allocate();
    }
    depths.bind(Shaders.SUN_SHADOWS_UNIT);
    for (int unused = count; unused < layers.size(); unused++) {
      layers.get(unused).visible.invalidate();
    }
  }

  /** Brings a layer up to date, and returns its matrix for points relative to the camera. */
  Matrix4dc draw(
      int index, Vector3dc origin, Matrix4dc toClip, double texel, RenderContext context) {
    RenderScene scene = context.scene;
    View view = context.view;
    Layer layer = layers.get(index);
    layer.update(origin, toClip, texel, context);
    if (layer.visible.hasChanged || layer.casters.hasAnimatedShadow()) {
      context.uniforms.set(origin, toClip, view);
      RenderState.DEPTH_CLAMPED.apply();
      boolean isRegionRedrawn =
          layer.visible.hasChangedLocally
              && !layer.casters.hasAnimatedShadow()
              && redrawDirtyRegion(index, origin, toClip, texel, context);
      if (!isRegionRedrawn) {
        target.beginLayer(depths, index);
        layer.casters.draw(DrawablePart.Mode.DEPTH, scene.counters);
      }
    }
    return toClip.translate(view.position.sub(origin, eye), fromEye);
  }

  void delete() {
    layers.forEach(layer -> layer.casters.delete());
    region.casters.delete();
    target.delete();
    depths.delete();
  }

  long bytes() {
    return depths.bytes();
  }

  /**
   * Redraws only the dirty rectangle of a cascade. Returns false, and draws nothing, if that is
   * large.
   */
  private boolean redrawDirtyRegion(
      int index, Vector3dc origin, Matrix4dc toClip, double texel, RenderContext context) {
    RenderScene scene = context.scene;
    toClip.transformAab(
        context.changes.min.sub(origin, min), context.changes.max.sub(origin, max), min, max);
    int left = texelAt(min.x, -1);
    int bottom = texelAt(min.y, -1);
    int width = texelAt(max.x, 2) - left;
    int height = texelAt(max.y, 2) - bottom;
    if (width < 1 || height < 1 || width * height > size * size / 4) {
      return false;
    }
    double toUnit = 2.0 / size;
    cropped
        .setOrtho(
            left * toUnit - 1,
            (left + width) * toUnit - 1,
            bottom * toUnit - 1,
            (bottom + height) * toUnit - 1,
            1,
            -1)
        .mul(toClip);
    region.visible.invalidate();
    region.update(origin, cropped, texel, context);
    Framebuffer.setScissor(left, bottom, width, height);
    target.beginLayer(depths, index);
    region.casters.draw(DrawablePart.Mode.DEPTH, scene.counters);
    Framebuffer.clearScissor();
    return true;
  }

  private int texelAt(double clip, int margin) {
    return (int) Math.max(0, Math.min(size, Math.floor((clip + 1) / 2 * size) + margin));
  }

  private GpuTexture allocate() {
    return layers.isEmpty()
        ? GpuTexture.depthArray(1, 1)
        : GpuTexture.depthArray(size, layers.size());
  }
}
