package dev.trunnion.render.internal;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.model.Mesh;
import dev.trunnion.model.Texture;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.render.Sprite;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.jspecify.annotations.Nullable;

/** The mesh that a renderer draws, and the matrix that it is drawn with. */
public record PlacedMesh(Mesh mesh, Matrix4x3dc matrix) {
  /** Returns null for a renderer with no mesh. One that does not load is a cube, as it is drawn. */
  public static @Nullable PlacedMesh of(MeshRenderer renderer, Assets assets) {
    if (renderer.mesh() == null) {
      return null;
    }
    Mesh mesh = load(renderer.mesh(), assets);
    Matrix4x3d matrix = renderer.transform().worldMatrix();
    Sprite sprite = renderer.gameObject().getComponent(Sprite.class);
    if (sprite != null && sprite.isEnabled()) {
      Texture texture = load(renderer.texture(), assets);
      SpriteFrame.fit(sprite, texture == null ? null : texture.image(), matrix);
    }
    return new PlacedMesh(mesh != null ? mesh : assets.get(Mesh.CUBE), matrix);
  }

  private static <T> @Nullable T load(@Nullable AssetRef<T> ref, Assets assets) {
    try {
      return ref == null ? null : assets.get(ref);
    } catch (LoadException e) {
      assets.warn(e.problem());
      return null;
    }
  }
}
