package dev.trunnion.render.internal.scene;

import dev.trunnion.model.internal.Aabb;
import java.util.Arrays;
import java.util.BitSet;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The world-space AABB of each instance, for frustum culling: six doubles a slot, the centre and
 * then the half extents. Each block of 64 slots has an AABB too. Neighbours in a file tend to be
 * neighbours in space, so most blocks are wholly inside a frustum or wholly outside it.
 */
public final class InstanceBounds {
  public static final int STRIDE = 6;

  public double[] aabbs = new double[0];

  private final SceneChanges changes;

  private double[] blockAabbs = new double[0];
  private long[] present = new long[0];
  private final BitSet dirtyBlocks = new BitSet();

  InstanceBounds(SceneChanges changes) {
    this.changes = changes;
  }

  public int blockCount() {
    return present.length;
  }

  void set(int slot, Aabb local, Matrix4x3dc m) {
    int block = slot >>> 6;
    if (block >= present.length) {
      present = Arrays.copyOf(present, block + 1 + block / 2);
      blockAabbs = Arrays.copyOf(blockAabbs, present.length * STRIDE);
      aabbs = Arrays.copyOf(aabbs, present.length * STRIDE * 64);
    }
    markRegionDirty(slot, changes);
    int at = slot * STRIDE;
    setAxis(at, m.m00(), m.m10(), m.m20(), m.m30(), local);
    setAxis(at + 1, m.m01(), m.m11(), m.m21(), m.m31(), local);
    setAxis(at + 2, m.m02(), m.m12(), m.m22(), m.m32(), local);
    present[block] |= 1L << slot;
    dirtyBlocks.set(block);
    markRegionDirty(slot, changes);
  }

  void remove(int slot) {
    if (has(slot)) {
      markRegionDirty(slot, changes);
      present[slot >>> 6] &= ~(1L << slot);
    }
  }

  public boolean has(int slot) {
    return slot >>> 6 < present.length && (present[slot >>> 6] & 1L << slot) != 0;
  }

  public boolean isVisible(int slot, Frustum frustum) {
    return has(slot) && frustum.test(aabbs, slot * STRIDE) != Frustum.Overlap.NONE;
  }

  /** Returns a bit for each slot of a block that is in a frustum. */
  public long cullBlock(int block, Frustum frustum) {
    if (present[block] == 0) {
      return 0;
    } else if (dirtyBlocks.get(block)) {
      refitBlock(block);
    }
    Frustum.Overlap overlap = frustum.test(blockAabbs, block * STRIDE);
    long visible = overlap == Frustum.Overlap.WHOLE ? present[block] : 0;
    for (long rest = overlap == Frustum.Overlap.PART ? present[block] : 0;
        rest != 0;
        rest &= rest - 1) {
      visible |=
          isVisible(block << 6 | Long.numberOfTrailingZeros(rest), frustum)
              ? Long.lowestOneBit(rest)
              : 0;
    }
    return visible;
  }

  /** Returns the distance from a point to the nearest one of a slot's AABB. */
  public double distance(int slot, Vector3dc point) {
    int at = slot * STRIDE;
    return Vector3d.length(
        Math.max(Math.abs(point.x() - aabbs[at]) - aabbs[at + 3], 0),
        Math.max(Math.abs(point.y() - aabbs[at + 1]) - aabbs[at + 4], 0),
        Math.max(Math.abs(point.z() - aabbs[at + 2]) - aabbs[at + 5], 0));
  }

  /** Widens the dirty region of some changes by a slot's AABB, if it has one. */
  public void markRegionDirty(int slot, SceneChanges changes) {
    for (int axis = 0, at = slot * STRIDE; axis < 3 && has(slot); axis++, at++) {
      changes.min.setComponent(axis, Math.min(changes.min.get(axis), aabbs[at] - aabbs[at + 3]));
      changes.max.setComponent(axis, Math.max(changes.max.get(axis), aabbs[at] + aabbs[at + 3]));
    }
  }

  private void setAxis(int at, double x, double y, double z, double offset, Aabb local) {
    aabbs[at] = local.centre().dot(x, y, z) + offset;
    aabbs[at + 3] = local.half().dot(Math.abs(x), Math.abs(y), Math.abs(z));
  }

  private void refitBlock(int block) {
    for (int axis = 0; axis < 3; axis++) {
      double min = Double.POSITIVE_INFINITY;
      double max = Double.NEGATIVE_INFINITY;
      for (long rest = present[block]; rest != 0; rest &= rest - 1) {
        int at = (block << 6 | Long.numberOfTrailingZeros(rest)) * STRIDE + axis;
        min = Math.min(min, aabbs[at] - aabbs[at + 3]);
        max = Math.max(max, aabbs[at] + aabbs[at + 3]);
      }
      blockAabbs[block * STRIDE + axis] = (min + max) / 2;
      blockAabbs[block * STRIDE + axis + 3] = (max - min) / 2;
    }
    dirtyBlocks.clear(block);
  }
}
