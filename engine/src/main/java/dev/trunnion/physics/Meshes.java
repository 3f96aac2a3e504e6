package dev.trunnion.physics;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.model.Mesh;
import dev.trunnion.physics.internal.Triangles;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.world.GameObject;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The triangles of the meshes that shapes name. */
final class Meshes {
  final Assets assets;
  private final Map<Mesh, Triangles> known = new WeakHashMap<>();

  Meshes(Assets assets) {
    this.assets = assets;
  }

  static @Nullable AssetRef<Mesh> refOf(Shape shape, @Nullable GameObject object) {
    MeshRenderer drawn =
        object == null || shape.mesh() != null ? null : object.getComponent(MeshRenderer.class);
    return !shape.hasMesh() ? null : drawn != null ? drawn.mesh() : shape.mesh();
  }

  /** Returns null if a shape has no triangles, or throws a {@link LoadException}. */
  @Nullable Triangles of(Shape shape, @Nullable GameObject object) {
    AssetRef<Mesh> ref = refOf(shape, object);
    Mesh mesh = ref == null ? null : assets.get(ref);
    return mesh == null || mesh.triangleCount() == 0
        ? null
        : known.computeIfAbsent(mesh, Triangles::new);
  }
}
