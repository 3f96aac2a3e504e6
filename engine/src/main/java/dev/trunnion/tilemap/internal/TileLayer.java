package dev.trunnion.tilemap.internal;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.Assets;
import dev.trunnion.render.SortByY;
import dev.trunnion.render.internal.pass.RenderContext;
import dev.trunnion.render.internal.pass.ShellSort;
import dev.trunnion.render.internal.pass.TransparentQueue;
import dev.trunnion.render.internal.view.View;
import dev.trunnion.tilemap.Tilemap;
import dev.trunnion.tilemap.Tileset;
import dev.trunnion.world.GameObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** One tilemap in one view: the meshes of the chunks seen lately, and the rows yet to be drawn. */
final class TileLayer implements TransparentQueue.Layer {
  final Tilemap map;
  final TilePlane plane = new TilePlane();

  /** The frames since its map was last drawn. */
  int idleFrames;

  private final TileShader shader;
  private final IdentityHashMap<Chunk, ChunkMesh> byChunk = new IdentityHashMap<>();
  private final List<ChunkMesh> resident = new ArrayList<>();
  private final List<ChunkMesh> visible = new ArrayList<>();
  private final Comparator<ChunkMesh> drawOrder = this::compare;
  private final Vector3d scratch = new Vector3d();
  private @Nullable TilePictures pictures;
  private boolean isSortedByY;
  private boolean hasWideTiles;
  private float depth;

  /** The rearmost row that is yet to be drawn in this frame, and the front one. */
  private long nextRow;

  private long lastRow;

  TileLayer(Tilemap map, TileShader shader) {
    this.map = map;
    this.shader = shader;
  }

  /** Culls, builds the meshes that are seen and stale, and returns whether there is any to draw. */
  boolean prepare(RenderContext context, ChunkCulling culling, ChunkMesh.Scratch memory) {
    idleFrames = 0;
    visible.clear();
    TilePictures shown = follow(context);
    if (shown == null) {
      return false;
    }
    List<Chunk> seen = culling.cull(map.cells(), plane, shown, context);
    double time = context.uniforms.time;
    hasWideTiles = false;
    for (int i = 0; i < seen.size(); i++) {
      ChunkMesh mesh = meshOf(seen.get(i));
      if (mesh.isStale(time)) {
        mesh.build(plane, shown, time, isSortedByY, memory);
        context.scene.counters.instancesUploaded += mesh.count;
      }
      hasWideTiles |= mesh.hasWideTiles;
      visible.add(mesh);
    }
    nextRow = Long.MIN_VALUE;
    lastRow = Long.MAX_VALUE;
    for (int i = 0; i < visible.size(); i++) {
      ChunkMesh mesh = visible.get(i);
      if (mesh.isGrouped && (isSortedByY || hasWideTiles)) {
        mesh.build(plane, shown, time, true, memory);
        context.scene.counters.instancesUploaded += mesh.count;
      }
      nextRow = Math.max(nextRow, frontRow(mesh) + plane.rowOf(Chunk.SIZE - 1, Chunk.SIZE - 1));
      lastRow = Math.min(lastRow, frontRow(mesh));
    }
    ShellSort.sort(visible, drawOrder);
    return !visible.isEmpty();
  }

  @Override
  public GameObject gameObject() {
    return map.gameObject();
  }

  @Override
  public int sortOrder() {
    return map.sortOrder();
  }

  @Override
  public float depth() {
    return depth;
  }

  @Override
  public float nextY() {
    return isSortedByY ? (float) plane.worldY(nextRow) : Float.POSITIVE_INFINITY;
  }

  @Override
  public boolean drawDownTo(float y, RenderContext context) {
    long front = isSortedByY ? nextRow : lastRow;
    while (front > lastRow && (float) plane.worldY(front - 1) >= y) {
      front--;
    }
    shader.begin(this, requireNonNull(pictures), visible.get(0).chunk, context);
    while (nextRow >= front) {
      long until = hasWideTiles ? nextRow : front;
      for (int i = 0; i < visible.size(); i++) {
        ChunkMesh mesh = visible.get(i);
        long base = frontRow(mesh);
        shader.draw(mesh, mesh.endOfRow(nextRow + 1 - base), mesh.endOfRow(until - base), context);
      }
      nextRow = until - 1;
    }
    return nextRow >= lastRow;
  }

  /** Counts a frame, and frees the meshes that have not been seen for some. */
  void sweep(int idleLimit) {
    for (int i = resident.size() - 1; i >= 0; i--) {
      ChunkMesh mesh = resident.get(i);
      if (++mesh.idleFrames > idleLimit) {
        mesh.instances.delete();
        byChunk.remove(mesh.chunk);
        resident.set(i, resident.get(resident.size() - 1));
        resident.remove(resident.size() - 1);
      }
    }
  }

  void deleteMeshes() {
    sweep(0);
  }

  long gpuBytes() {
    return resident.stream().mapToLong(mesh -> (long) Integer.BYTES * mesh.count).sum();
  }

  /** Takes the map's place and settings. Returns its pictures, or null if it has no tileset. */
  private @Nullable TilePictures follow(RenderContext context) {
    boolean wasIsometric = plane.isIsometric;
    double oldAspect = plane.aspect;
    plane.set(map);
    Assets assets = context.scene.assets;
    Tileset tileset = assets.internals().getOrWarn(map.tileset());
    if (pictures == null
        || !pictures.isCurrent(tileset, assets)
        || plane.isIsometric != wasIsometric
        || plane.aspect != oldAspect) {
      pictures = tileset == null ? null : TilePictures.of(map, assets);
      deleteMeshes();
    }
    View view = context.view;
    plane.toWorld.translateLocal(context.scene.parallax.of(map.gameObject(), scratch));
    plane.toWorld.getTranslation(scratch).sub(view.position);
    depth = (float) -view.rotation.transformInverse(scratch).z;
    isSortedByY = plane.toWorld.m11() > 0 && SortByY.appliesTo(map.gameObject());
    return pictures;
  }

  private ChunkMesh meshOf(Chunk chunk) {
    ChunkMesh mesh = byChunk.get(chunk);
    if (mesh == null) {
      mesh = new ChunkMesh(chunk);
      byChunk.put(chunk, mesh);
      resident.add(mesh);
    }
    mesh.idleFrames = 0;
    return mesh;
  }

  private long frontRow(ChunkMesh mesh) {
    return plane.rowOf(mesh.chunk.left(), mesh.chunk.bottom());
  }

  /** Chunks go from back to front; or from left to right, where each row is drawn across all. */
  private int compare(ChunkMesh one, ChunkMesh other) {
    int rows = Long.compare(frontRow(other), frontRow(one));
    int columns =
        Double.compare(
            plane.left(one.chunk.x, one.chunk.y), plane.left(other.chunk.x, other.chunk.y));
    return rows == 0 || (hasWideTiles && columns != 0) ? columns : rows;
  }
}
