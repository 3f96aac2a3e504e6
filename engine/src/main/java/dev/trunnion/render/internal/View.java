package dev.trunnion.render.internal;

import dev.trunnion.render.Camera;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Where a picture is taken from. The GPU's space has the world's axes and its origin here. */
public final class View {
  private static final double NEAREST_PERSPECTIVE = 0.001;
  private static final double SHADOW_REACH = 60;

  final Vector3d position = new Vector3d();
  final Quaterniond rotation = new Quaterniond();
  final Matrix4d toClip = new Matrix4d();
  boolean orthographic;

  /** The sphere in which shadows show, with its centre as a distance ahead. */
  double shadowDistance;

  double shadowRadius;

  /** Takes a camera's place and lens. */
  public View lookThrough(Camera camera, double aspect) {
    camera.transform().worldPosition(position);
    camera.transform().worldRotation(rotation);
    double reach = Math.min(camera.far(), SHADOW_REACH);
    if (camera.projection() == Camera.Projection.ORTHOGRAPHIC) {
      double height = 2 * camera.orthoSize();
      orthographic = true;
      toClip.setOrthoSymmetric(height * aspect, height, camera.near(), camera.far());
      turnToFace();
      shadowRadius = Math.hypot(reach, height * Math.hypot(aspect, 1)) / 2;
    } else {
      perspective(
          Math.toRadians(camera.fov()),
          aspect,
          Math.max(camera.near(), NEAREST_PERSPECTIVE),
          camera.far());
      // A little more than reaches back to the camera, so that what is underfoot has its shadow.
      shadowRadius = 0.65 * reach;
    }
    shadowDistance = reach / 2;
    return this;
  }

  /** Sets the lens, once the rotation is set. */
  void perspective(double fovRadians, double aspect, double near, double far) {
    orthographic = false;
    toClip.setPerspective(fovRadians, aspect, near, far);
    turnToFace();
  }

  Vector3d forward(Vector3d dest) {
    return rotation.transform(0, 0, -1, dest);
  }

  private void turnToFace() {
    toClip.rotate(rotation.conjugate());
    rotation.conjugate();
  }
}
