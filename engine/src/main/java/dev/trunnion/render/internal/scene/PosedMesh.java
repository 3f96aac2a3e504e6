package dev.trunnion.render.internal.scene;

import static dev.trunnion.world.internal.EnabledComponents.enabledOn;

import dev.trunnion.asset.Assets;
import dev.trunnion.model.Mesh;
import dev.trunnion.model.Texture;
import dev.trunnion.render.Billboard;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.render.Sprite;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.jspecify.annotations.Nullable;

/**
 * A MeshRenderer's mesh with its skinning and morph targets applied on the CPU, and its world
 * matrix. It serves picking and measuring, not drawing.
 */
public record PosedMesh(Mesh mesh, Matrix4x3dc matrix) {
  /** Returns null for a renderer with no mesh. One that does not load is a cube, as it is drawn. */
  public static @Nullable PosedMesh of(MeshRenderer renderer, Assets assets) {
    return of(renderer, assets, new Quaterniond());
  }

  /** The same, with a billboard turned to a camera that has some rotation. */
  public static @Nullable PosedMesh of(MeshRenderer renderer, Assets assets, Quaterniondc camera) {
    if (renderer.mesh() == null) {
      return null;
    }
    Mesh mesh = assets.internals().getOrWarn(renderer.mesh());
    Billboard billboard = enabledOn(renderer.gameObject(), Billboard.class);
    Matrix4x3d matrix =
        billboard == null
            ? renderer.transform().worldMatrix()
            : new BillboardPose().set(billboard).facing(camera);
    Sprite sprite = enabledOn(renderer.gameObject(), Sprite.class);
    if (sprite != null) {
      Texture texture =
          assets.internals().getOrWarn(SpriteFrame.textureOf(renderer, sprite, assets));
      SpriteFrame.fit(
          sprite,
          SpriteFrame.sliceOf(sprite, assets),
          texture == null ? null : texture.image(),
          matrix);
    }
    if (mesh != null && mesh.deformation() != null) {
      mesh = new SkinningPalette(renderer, mesh, assets).bake();
    }
    return new PosedMesh(mesh != null ? mesh : assets.get(Mesh.CUBE), matrix);
  }
}
