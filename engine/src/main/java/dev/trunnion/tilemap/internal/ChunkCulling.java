package dev.trunnion.tilemap.internal;

import dev.trunnion.render.internal.pass.RenderContext;
import dev.trunnion.render.internal.scene.Frustum;
import dev.trunnion.render.internal.scene.InstanceBounds;
import dev.trunnion.render.internal.view.View;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4x3d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Frustum culling for a tilemap. It looks up the chunks under the view's footprint on the map's
 * plane, so its cost does not depend on the size of the map.
 */
final class ChunkCulling {
  private final List<Chunk> found = new ArrayList<>();
  private final Matrix4d fromClip = new Matrix4d();
  private final Matrix4x3d toEye = new Matrix4x3d();
  private final Vector3d from = new Vector3d();
  private final Vector3d to = new Vector3d();

  /** The footprint's corners: first in cells, and then in chunks. */
  private final Vector2d min = new Vector2d();

  private final Vector2d max = new Vector2d();
  private final double[] aabb = new double[InstanceBounds.STRIDE];

  /** Returns the chunks whose tiles may be seen, in no order. The next call reuses the list. */
  List<Chunk> cull(CellGrid grid, TilePlane plane, TilePictures pictures, RenderContext context) {
    found.clear();
    findFootprint(plane, context.view);
    if (!(min.x <= max.x && min.y <= max.y)) {
      return found;
    }
    double reach = plane.reachInCells(pictures);
    min.sub(reach, reach).div(Chunk.SIZE).floor();
    max.add(reach, reach).div(Chunk.SIZE).floor();
    Frustum frustum = context.culling.visible.frustum;
    if ((max.x - min.x + 1) * (max.y - min.y + 1) > grid.chunkCount()) {
      for (Chunk chunk = grid.lastChanged(); chunk != null; chunk = chunk.changedBefore) {
        test(chunk, plane, pictures.reach, frustum);
      }
    } else {
      for (long y = (int) min.y; y <= (int) max.y; y++) {
        for (long x = (int) min.x; x <= (int) max.x; x++) {
          test(grid.chunk((int) x, (int) y), plane, pictures.reach, frustum);
        }
      }
    }
    return found;
  }

  /** Bounds the points where the frustum's twelve edges cross the plane. */
  private void findFootprint(TilePlane plane, View view) {
    toEye.set(plane.toWorld).translateLocal(view.position.negate(from));
    fromClip.set(view.viewProjection).mul(toEye).invert();
    min.set(Double.POSITIVE_INFINITY);
    max.set(Double.NEGATIVE_INFINITY);
    for (int edge = 0; edge < 12; edge++) {
      int axis = edge / 4;
      from.setComponent((axis + 1) % 3, edge % 2 == 0 ? -1 : 1);
      from.setComponent((axis + 2) % 3, edge % 4 < 2 ? -1 : 1);
      fromClip.transformProject(to.set(from).setComponent(axis, 1));
      fromClip.transformProject(from.setComponent(axis, -1));
      if (from.z * to.z <= 0 && from.z != to.z) {
        from.lerp(to, from.z / (from.z - to.z));
        double x = plane.cellX(from.x, from.y);
        double y = plane.cellY(from.x, from.y);
        min.set(Math.min(min.x, x), Math.min(min.y, y));
        max.set(Math.max(max.x, x), Math.max(max.y, y));
      }
    }
  }

  private void test(@Nullable Chunk chunk, TilePlane plane, double reach, Frustum frustum) {
    if (chunk == null || chunk.count() == 0) {
      return;
    }
    double half = Chunk.SIZE / 2.0;
    double x = chunk.left() + half;
    double y = chunk.bottom() + half;
    from.set(plane.left(x, y) + (plane.isIsometric ? 0.5 : 0), plane.bottom(x, y), 0);
    plane.toWorld.transformPosition(from);
    for (int axis = 0; axis < 3; axis++) {
      plane.toWorld.getColumn(0, to);
      double across = Math.abs(to.get(axis)) * (half + reach);
      plane.toWorld.getColumn(1, to);
      aabb[axis] = from.get(axis);
      aabb[axis + 3] = across + Math.abs(to.get(axis)) * (half + reach * plane.aspect);
    }
    if (frustum.test(aabb, 0) != Frustum.Overlap.NONE) {
      found.add(chunk);
    }
  }
}
