package dev.trunnion.render.internal;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.model.Mesh;
import dev.trunnion.model.Texture;
import dev.trunnion.model.internal.EncodedImage;
import dev.trunnion.model.internal.MeshPart;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.render.Sprite;
import dev.trunnion.world.Transform;
import dev.trunnion.world.World;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The world-space box around the real vertices of all that is drawn, and their triangles. */
public final class Bounds {
  public final Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
  public final Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
  public long triangles;

  private Bounds() {}

  /** Measures a world. It visits every vertex, so it is not for every frame. */
  public static Bounds of(World world, Assets assets) {
    Bounds bounds = new Bounds();
    world
        .query(MeshRenderer.class)
        .with(Transform.class)
        .forEach(renderer -> bounds.add(renderer, assets));
    return bounds;
  }

  public boolean isEmpty() {
    return min.x > max.x;
  }

  private void add(MeshRenderer renderer, Assets assets) {
    AssetRef<Mesh> ref = renderer.mesh();
    if (ref == null) {
      return;
    }
    Mesh mesh;
    try {
      mesh = assets.get(ref);
    } catch (LoadException e) {
      assets.warn(e.problem());
      mesh = assets.get(Mesh.CUBE);
    }
    Matrix4x3d matrix = renderer.transform().worldMatrix();
    Sprite sprite = renderer.gameObject().getComponent(Sprite.class);
    if (sprite != null && sprite.isEnabled()) {
      SpriteFrame.fit(sprite, imageOf(renderer, assets), matrix);
    }
    Vector3d vertex = new Vector3d();
    triangles += mesh.triangleCount();
    for (MeshPart part : mesh.parts()) {
      float[] positions = part.geometry().positions;
      for (int at = 0; at < positions.length; at += 3) {
        matrix.transformPosition(vertex.set(positions[at], positions[at + 1], positions[at + 2]));
        min.min(vertex);
        max.max(vertex);
      }
    }
  }

  private static @Nullable EncodedImage imageOf(MeshRenderer renderer, Assets assets) {
    AssetRef<Texture> texture = renderer.texture();
    try {
      return texture == null ? null : assets.get(texture).image();
    } catch (LoadException e) {
      assets.warn(e.problem());
      return null;
    }
  }
}
