package dev.trunnion.render.internal;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.internal.gpu.GpuMesh;
import dev.trunnion.internal.gpu.GpuTexture;
import dev.trunnion.model.Mesh;
import dev.trunnion.model.Texture;
import dev.trunnion.model.internal.Geometry;
import dev.trunnion.model.internal.MeshPart;
import dev.trunnion.model.internal.Surface;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Uploads each mesh and texture once, when it is first drawn. */
final class GpuAssets {
  private record TextureUse(Texture texture, boolean srgb) {}

  private final Assets assets;
  private final IdentityHashMap<Geometry, GpuMesh> meshes = new IdentityHashMap<>();
  private final Map<TextureUse, GpuTexture> textures = new HashMap<>();
  private final GpuTexture white = Placeholders.pixel(255, 255, 255);

  GpuAssets(Assets assets) {
    this.assets = assets;
  }

  /**
   * Returns the parts of a mesh, ready to draw. A texture, if given, replaces their colour maps.
   */
  List<DrawablePart> partsOf(AssetRef<Mesh> mesh, @Nullable AssetRef<Texture> texture) {
    List<DrawablePart> parts = new ArrayList<>();
    for (MeshPart part : Placeholders.mesh(mesh, assets).parts()) {
      Surface surface = Objects.requireNonNullElse(part.surface(), Surface.PLAIN);
      parts.add(
          new DrawablePart(
              meshes.computeIfAbsent(part.geometry(), GpuAssets::upload),
              part.geometry().triangleCount(),
              surface,
              part.surface() != null,
              texture != null ? upload(texture) : upload(surface.colorMap(), true),
              upload(surface.metallicRoughnessMap(), false),
              upload(surface.emissiveMap(), true)));
    }
    return parts;
  }

  void deleteAllBut(List<DrawablePart> parts) {
    Set<Object> used = new HashSet<>();
    parts.forEach(
        part ->
            Collections.addAll(
                used,
                part.mesh(),
                part.colorMap(),
                part.metallicRoughnessMap(),
                part.emissiveMap()));
    meshes.values().stream().filter(mesh -> !used.contains(mesh)).forEach(GpuMesh::delete);
    meshes.values().retainAll(used);
    textures.values().stream()
        .filter(texture -> !used.contains(texture))
        .forEach(GpuTexture::delete);
    textures.values().retainAll(used);
  }

  private static GpuMesh upload(Geometry geometry) {
    return new GpuMesh(
        geometry.vertexCount(),
        geometry.indices,
        List.of(geometry.positions, geometry.normals, geometry.uvs, geometry.colors));
  }

  private GpuTexture upload(AssetRef<Texture> ref) {
    try {
      return upload(assets.get(ref), true);
    } catch (LoadException e) {
      return Placeholders.texture(e, assets);
    }
  }

  private GpuTexture upload(@Nullable Texture texture, boolean srgb) {
    try {
      return texture == null
          ? white
          : textures.computeIfAbsent(
              new TextureUse(texture, srgb), use -> texture.image().upload(srgb));
    } catch (LoadException e) {
      return Placeholders.texture(e, assets);
    }
  }
}
