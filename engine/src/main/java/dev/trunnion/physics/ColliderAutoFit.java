package dev.trunnion.physics;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.model.Mesh;
import dev.trunnion.model.internal.Aabb;
import dev.trunnion.physics.internal.collision.MeshSource;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.tilemap.Tilemap;
import dev.trunnion.world.Component;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.Transform;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Fits a new Collider or CharacterController to the bounds of its object's meshes. */
final class ColliderAutoFit {
  /** The thickness of the box around a flat mesh. */
  private static final double MIN_THICKNESS = 0.02;

  private ColliderAutoFit() {}

  static void fit(Component component, Assets assets) {
    if (component instanceof Collider collider) {
      collider.setShapes(shapeOf(collider.gameObject(), assets));
    } else if (component instanceof CharacterController controller) {
      Shape box = boxAround(controller.gameObject(), assets);
      if (box != null) {
        Vector3dc size = box.size();
        // The narrower side, since a character at rest may hold its arms out.
        controller
            .setHeight(size.y())
            .setRadius(Math.min(size.get(size.minComponent()), size.y()) / 2)
            .setCenter(new Vector3d(0, box.position().y(), 0));
      }
    }
  }

  private static Shape shapeOf(GameObject object, Assets assets) {
    AssetRef<Mesh> mesh = MeshSource.drawnBy(object);
    if (object.hasComponent(Tilemap.class)) {
      return Shape.tiles();
    } else if (Mesh.SPHERE.equals(mesh)) {
      return Shape.sphere(0.5);
    } else if (Mesh.CAPSULE.equals(mesh)) {
      return Shape.capsule(0.5, 2);
    } else if (Mesh.CYLINDER.equals(mesh)) {
      return Shape.cylinder(0.5, 1);
    } else if (Mesh.PLANE.equals(mesh)) {
      return Shape.box(1, MIN_THICKNESS, 1).at(0, -MIN_THICKNESS / 2, 0);
    } else if (Mesh.QUAD.equals(mesh)) {
      // Sprites at slightly different depths must still meet.
      return new Shape();
    }
    return Objects.requireNonNullElseGet(boxAround(object, assets), Shape::new);
  }

  /**
   * Returns the box around an object's mesh or else its descendants', in its own space, or null.
   */
  private static @Nullable Shape boxAround(GameObject top, Assets assets) {
    if (!top.hasComponent(Transform.class) || top.transform().worldMatrix().determinant() == 0) {
      return null;
    }
    Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
    Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
    Matrix4x3d toLocal = top.transform().worldMatrix().invert();
    for (GameObject object : top.hasComponent(MeshRenderer.class) ? List.of(top) : top.subtree()) {
      Aabb extent = aabbOf(object, assets);
      Matrix4x3d matrix =
          extent == null || object.equals(top)
              ? new Matrix4x3d()
              : toLocal.mul(object.transform().worldMatrix(), new Matrix4x3d());
      for (int bits = 0; extent != null && bits < 8; bits++) {
        Vector3d corner =
            new Vector3d(bits & 1, bits >> 1 & 1, bits >> 2)
                .mul(2)
                .sub(1, 1, 1)
                .mul(extent.half())
                .add(extent.centre());
        min.min(matrix.transformPosition(corner));
        max.max(corner);
      }
    }
    if (!(min.distance(max) < Shape.MAX_SIZE && min.length() < Shape.MAX_SIZE)) {
      return null;
    }
    Vector3d size = max.sub(min, new Vector3d());
    size.max(new Vector3d(Math.max(MIN_THICKNESS * size.get(size.maxComponent()), 1e-4)));
    min.lerp(max, 0.5);
    return Shape.box(round(size.x), round(size.y), round(size.z))
        .at(round(min.x), round(min.y), round(min.z));
  }

  private static @Nullable Aabb aabbOf(GameObject object, Assets assets) {
    AssetRef<Mesh> mesh = object.hasComponent(Transform.class) ? MeshSource.drawnBy(object) : null;
    try {
      return mesh == null ? null : assets.get(mesh).extent();
    } catch (LoadException reportedWhenDrawn) {
      return null;
    }
  }

  /** A mesh's floats would fill the file with digits. */
  private static double round(double length) {
    return Math.rint(length * 1e5) / 1e5 + 0.0;
  }
}
