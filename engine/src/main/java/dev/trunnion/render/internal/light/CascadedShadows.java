package dev.trunnion.render.internal.light;

import dev.trunnion.gpu.internal.UniformBlock;
import dev.trunnion.render.internal.pass.RenderContext;
import dev.trunnion.render.internal.scene.QualityLimits;
import dev.trunnion.render.internal.shader.Shaders;
import dev.trunnion.render.internal.view.View;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Cascaded shadow maps for the sun: one map around each slice of the view frustum, the near ones
 * small and so sharp. A cascade's size does not depend on where the camera looks, and it is snapped
 * to whole texels, so shadow edges do not shimmer.
 */
final class CascadedShadows {
  /** Must match CASCADES in shadows.glsl. */
  private static final int CASCADES = 4;

  private static final int SIZE = 2048;

  /**
   * Where each slice ends, as a fraction of the shadow distance. An orthographic view splits
   * evenly.
   */
  private static final double[] PERSPECTIVE_ENDS = {0.06, 0.16, 0.4, 1};

  /** Room for the filter, the snapping, and the band in which a slice fades into the next. */
  private static final double MARGIN = 1.02;

  private static final double BLEND_BAND = 0.1;

  final ShadowMaps maps = new ShadowMaps();

  final UniformBlock block = Shaders.block("Cascades", CASCADES * 5 + 1);
  private final Matrix4d toLight = new Matrix4d();
  private final Matrix4d toClip = new Matrix4d();
  private final Vector3d centre = new Vector3d();
  private final Vector3d forward = new Vector3d();
  private @Nullable Vector3d gridOrigin;

  /** Draws the cascades for a light that shines in a direction, or for null turns them off. */
  void draw(RenderContext context, @Nullable Vector3dc direction) {
    View view = context.view;
    int count = direction == null || view.shadowFar <= view.shadowNear ? 0 : CASCADES;
    int size =
        (int) (view.shadowMapSize(SIZE) * QualityLimits.of(context.scene).shadowResolution());
    maps.reserveLayers(count, size, context.scene);
    if (direction != null) {
      boolean steep = Math.abs(direction.y()) > 0.99;
      toLight.setLookAlong(
          direction.x(), direction.y(), direction.z(), 0, steep ? 0 : 1, steep ? 1 : 0);
    }
    double start = view.shadowNear;
    for (int cascade = 0; cascade < count; cascade++) {
      double part =
          view.orthographic || view.isOrbit
              ? (cascade + 1.0) / CASCADES
              : PERSPECTIVE_ENDS[cascade];
      double end = view.shadowNear + part * (view.shadowFar - view.shadowNear);
      double band = BLEND_BAND * (end - start);
      double radius = MARGIN * boundingSphereOfSlice(view, start, end);
      double texel = 2 * radius / size;
      snapToTexels(view, texel);
      toClip.setOrtho(-radius, radius, -radius, radius, -radius, radius).mul(toLight);
      block.put(maps.draw(cascade, centre, toClip, texel, context)).put(end, band, texel, 0);
      start = end - band;
    }
    block.at(CASCADES * 5).put(count, 0, 0, 0).upload();
  }

  void delete() {
    maps.delete();
    block.delete();
  }

  /** Sets {@link #centre} to that of the smallest sphere around a slice, and returns its radius. */
  private double boundingSphereOfSlice(View view, double start, double end) {
    double near = view.halfDiagonalAt(start);
    double far = view.halfDiagonalAt(end);
    double middle =
        Math.min(end, (start + end) / 2 + (far * far - near * near) / (2 * (end - start)));
    view.position.fma(middle, view.forward(forward), centre);
    return Math.hypot(end - middle, far);
  }

  /** The texel grid starts where the view first stood, so a scene looks the same wherever it is. */
  private void snapToTexels(View view, double texel) {
    gridOrigin = gridOrigin != null ? gridOrigin : new Vector3d(view.position);
    toLight
        .transformDirection(centre.sub(gridOrigin))
        .div(texel)
        .round()
        .mul(texel)
        .mulTransposeDirection(toLight)
        .add(gridOrigin);
  }
}
