package dev.trunnion.render.internal.light;

import static dev.trunnion.render.internal.light.TileAllocator.PAGE_SIDE;
import static dev.trunnion.render.internal.light.TileAllocator.columnOf;
import static dev.trunnion.render.internal.light.TileAllocator.pageOf;
import static dev.trunnion.render.internal.light.TileAllocator.rowOf;

import dev.trunnion.gpu.internal.Framebuffer;
import dev.trunnion.gpu.internal.GpuTexture;
import dev.trunnion.gpu.internal.RenderState;
import dev.trunnion.render.internal.pass.RenderContext;
import dev.trunnion.render.internal.scene.DrawablePart;
import dev.trunnion.render.internal.shader.Shaders;
import dev.trunnion.render.internal.view.DrawList;
import dev.trunnion.render.internal.view.LodSelector;
import dev.trunnion.render.internal.view.VisibilitySet;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;

/**
 * The shadow atlas of point and spot lights: a depth texture array, whose layers are the pages of a
 * {@link TileAllocator}.
 */
final class ShadowAtlas {
  private final Framebuffer target = new Framebuffer();
  private final LodSelector lods = new LodSelector();
  private final DrawList casters = new DrawList(lods);
  private final Matrix4d toPage = new Matrix4d();
  private GpuTexture depths = GpuTexture.depthArray(1, 1);
  private int pages;

  int pages() {
    return pages;
  }

  int pageTexels() {
    return depths.width;
  }

  /** Returns the side in texels of a tile with a side of some cells. */
  int texelsOf(int side) {
    return side * pageTexels() / PAGE_SIDE;
  }

  /** Replaces the texture, and so loses what was drawn. */
  void resize(int pageTexels, int pages) {
    this.pages = pages;
    depths.delete();
    depths = pages == 0 ? GpuTexture.depthArray(1, 1) : GpuTexture.depthArray(pageTexels, pages);
  }

  void bind() {
    depths.bind(Shaders.LOCAL_SHADOWS_UNIT);
  }

  /** Draws a shadow map into a tile, and returns whether time alone can change it. */
  boolean draw(
      int tile,
      int side,
      VisibilitySet visible,
      Vector3dc origin,
      Matrix4dc toClip,
      double tanHalfFov,
      RenderContext context) {
    double share = (double) side / PAGE_SIDE;
    toPage
        .translation(
            2.0 * columnOf(tile) / PAGE_SIDE + share - 1,
            2.0 * rowOf(tile) / PAGE_SIDE + share - 1,
            0)
        .scale(share, share, 1)
        .mul(toClip);
    lods.fitShadowMap(2 * tanHalfFov / texelsOf(side), true);
    lods.select(visible, origin, context.scene);
    casters.fillByBatch(visible, context.scene, batch -> batch.key.castsShadows());
    context.uniforms.set(origin, toPage, context.view);
    RenderState.OPAQUE.apply();
    Framebuffer.setScissor(
        texelsOf(columnOf(tile)), texelsOf(rowOf(tile)), texelsOf(side), texelsOf(side));
    target.beginLayer(depths, pageOf(tile));
    casters.draw(DrawablePart.Mode.DEPTH, context.scene.counters);
    Framebuffer.clearScissor();
    return casters.hasAnimatedShadow();
  }

  long bytes() {
    return depths.bytes();
  }

  void delete() {
    target.delete();
    casters.delete();
    depths.delete();
  }
}
