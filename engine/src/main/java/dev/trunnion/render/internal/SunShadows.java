package dev.trunnion.render.internal;

import dev.trunnion.internal.gpu.DepthTarget;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One shadow map, from a directional light, over a sphere in front of the view. */
final class SunShadows {
  private static final int SIZE = 4096;

  final DepthTarget map = new DepthTarget(SIZE);

  /** From the GPU's space to the light's clip space. */
  final Matrix4d toClip = new Matrix4d();

  /** The width of one texel, in metres. */
  double texel;

  private final Matrix3d toLight = new Matrix3d();
  private final Vector3d centre = new Vector3d();
  private final Vector3d travelled = new Vector3d();
  private @Nullable Vector3d anchor;

  void aim(View view, Vector3dc direction) {
    double radius = view.shadowRadius;
    texel = 2 * radius / SIZE;
    boolean steep = Math.abs(direction.y()) > 0.99;
    toLight.setLookAlong(
        direction.x(), direction.y(), direction.z(), 0, steep ? 0 : 1, steep ? 1 : 0);
    toLight.transform(view.forward(centre).mul(view.shadowDistance));

    // The map moves by whole texels, so that edges do not crawl. Its grid starts where the view
    // first stood, not at the origin, so that a scene looks the same wherever in the world it is.
    if (anchor == null) {
      anchor = new Vector3d(view.position);
    }
    toLight.transform(view.position.sub(anchor, travelled)).add(centre);
    centre.x -= Math.IEEEremainder(travelled.x, texel);
    centre.y -= Math.IEEEremainder(travelled.y, texel);

    toClip
        .setOrtho(-radius, radius, -radius, radius, -radius, radius)
        .translate(-centre.x, -centre.y, -centre.z)
        .mul3x3(
            toLight.m00,
            toLight.m01,
            toLight.m02,
            toLight.m10,
            toLight.m11,
            toLight.m12,
            toLight.m20,
            toLight.m21,
            toLight.m22);
  }
}
