package dev.trunnion.internal.hierarchy;

import static java.lang.Math.fma;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.joml.Matrix4x3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Local transforms and world matrices, by slot, with one node's numbers side by side.
 *
 * <pre>
 * local, 10 a slot:  px py pz  qx qy qz qw  sx sy sz
 * world, 12 a slot:  the X, Y and Z axes, then the origin (a column-major 3x4 matrix)
 * </pre>
 *
 * <p>The signs of the scale are tracked beside the matrices, because a matrix alone cannot tell a
 * mirror in X from a mirror in Y with a half turn.
 */
final class Poses {
  static final int POSITION = 0;
  static final int ROTATION = 3;
  static final int SCALE = 7;

  private static final int LOCAL = 10;
  private static final int WORLD = 12;
  private static final double[] IDENTITY_LOCAL = {0, 0, 0, 0, 0, 0, 1, 1, 1, 1};
  private static final double[] IDENTITY_WORLD = {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0};

  // The low three bits of the flags say which of the local scales are negative.
  private static final int SIGNS = 7;
  private static final int SHEARED = 8;
  private static final int GAP = 16;

  private double[] local = {};
  private double[] world = {};
  private byte[] flags = {};
  private byte[] worldSigns = {};
  private @Nullable Vector3dc[] shears = {};

  void resize(int capacity) {
    local = Arrays.copyOf(local, capacity * LOCAL);
    world = Arrays.copyOf(world, capacity * WORLD);
    flags = Arrays.copyOf(flags, capacity);
    worldSigns = Arrays.copyOf(worldSigns, capacity);
    shears = Arrays.copyOf(shears, capacity);
  }

  /** Makes a slot the identity. A gap stays so in the world, whatever its ancestors do. */
  void reset(int slot, boolean gap) {
    System.arraycopy(IDENTITY_LOCAL, 0, local, slot * LOCAL, LOCAL);
    System.arraycopy(IDENTITY_WORLD, 0, world, slot * WORLD, WORLD);
    flags[slot] = (byte) (gap ? GAP : 0);
    worldSigns[slot] = 0;
    shears[slot] = null;
  }

  void copy(int slot, Poses source, int sourceSlot) {
    System.arraycopy(source.local, sourceSlot * LOCAL, local, slot * LOCAL, LOCAL);
    System.arraycopy(source.world, sourceSlot * WORLD, world, slot * WORLD, WORLD);
    flags[slot] = source.flags[sourceSlot];
    worldSigns[slot] = source.worldSigns[sourceSlot];
    shears[slot] = source.shears[sourceSlot];
  }

  boolean isGap(int slot) {
    return (flags[slot] & GAP) != 0;
  }

  int worldSigns(int slot) {
    return worldSigns[slot];
  }

  Vector3d vector(int slot, int part, Vector3d dest) {
    int at = slot * LOCAL + part;
    return dest.set(local[at], local[at + 1], local[at + 2]);
  }

  Quaterniond rotation(int slot, Quaterniond dest) {
    int at = slot * LOCAL + ROTATION;
    return dest.set(local[at], local[at + 1], local[at + 2], local[at + 3]);
  }

  Vector3d shear(int slot, Vector3d dest) {
    Vector3dc shear = shears[slot];
    return shear == null ? dest.zero() : dest.set(shear);
  }

  Matrix4x3d worldMatrix(int slot, Matrix4x3d dest) {
    return dest.set(world, slot * WORLD);
  }

  void setPosition(int slot, double x, double y, double z) {
    setVector(slot * LOCAL + POSITION, x, y, z);
  }

  void setRotation(int slot, double x, double y, double z, double w) {
    int at = slot * LOCAL + ROTATION;
    setVector(at, x, y, z);
    local[at + 3] = w;
  }

  void setScale(int slot, double x, double y, double z) {
    setVector(slot * LOCAL + SCALE, x, y, z);
    flags[slot] = (byte) ((flags[slot] & ~SIGNS) | Decomposition.signsOf(x, y, z));
  }

  void setShear(int slot, double xy, double xz, double yz) {
    boolean sheared = xy != 0 || xz != 0 || yz != 0;
    shears[slot] = sheared ? new Vector3d(xy, xz, yz) : null;
    flags[slot] = (byte) (sheared ? flags[slot] | SHEARED : flags[slot] & ~SHEARED);
  }

  private void setVector(int at, double x, double y, double z) {
    double[] l = local;
    l[at] = x;
    l[at + 1] = y;
    l[at + 2] = z;
  }

  /** Computes world = parent's world × translate × rotate × scale × shear. The hot loop's body. */
  void compose(int slot, int parent) {
    int flag = flags[slot];
    if ((flag & GAP) != 0) {
      return;
    }
    double[] l = local;
    int at = slot * LOCAL;
    double x = l[at + 3];
    double y = l[at + 4];
    double z = l[at + 5];
    double w = l[at + 6];
    double x2 = x + x;
    double y2 = y + y;
    double z2 = z + z;
    double xx = x * x2;
    double yy = y * y2;
    double zz = z * z2;
    double wx = w * x2;
    double wy = w * y2;
    double wz = w * z2;
    double xy = x * y2;
    double xz = x * z2;
    double yz = y * z2;

    double[] m = world;
    int to = slot * WORLD;
    int from = parent * WORLD;
    // All of the parent is read before anything is stored, or each store would force a reload.
    double p0 = m[from];
    double p1 = m[from + 1];
    double p2 = m[from + 2];
    double p3 = m[from + 3];
    double p4 = m[from + 4];
    double p5 = m[from + 5];
    double p6 = m[from + 6];
    double p7 = m[from + 7];
    double p8 = m[from + 8];
    double p9 = m[from + 9];
    double p10 = m[from + 10];
    double p11 = m[from + 11];

    double scale = l[at + 7];
    double a = (1 - (yy + zz)) * scale;
    double b = (xy + wz) * scale;
    double c = (xz - wy) * scale;
    m[to] = fma(p0, a, fma(p3, b, p6 * c));
    m[to + 1] = fma(p1, a, fma(p4, b, p7 * c));
    m[to + 2] = fma(p2, a, fma(p5, b, p8 * c));

    scale = l[at + 8];
    a = (xy - wz) * scale;
    b = (1 - (xx + zz)) * scale;
    c = (yz + wx) * scale;
    m[to + 3] = fma(p0, a, fma(p3, b, p6 * c));
    m[to + 4] = fma(p1, a, fma(p4, b, p7 * c));
    m[to + 5] = fma(p2, a, fma(p5, b, p8 * c));

    scale = l[at + 9];
    a = (xz + wy) * scale;
    b = (yz - wx) * scale;
    c = (1 - (xx + yy)) * scale;
    m[to + 6] = fma(p0, a, fma(p3, b, p6 * c));
    m[to + 7] = fma(p1, a, fma(p4, b, p7 * c));
    m[to + 8] = fma(p2, a, fma(p5, b, p8 * c));

    a = l[at];
    b = l[at + 1];
    c = l[at + 2];
    m[to + 9] = fma(p0, a, fma(p3, b, fma(p6, c, p9)));
    m[to + 10] = fma(p1, a, fma(p4, b, fma(p7, c, p10)));
    m[to + 11] = fma(p2, a, fma(p5, b, fma(p8, c, p11)));

    worldSigns[slot] = (byte) (worldSigns[parent] ^ (flag & SIGNS));
    if ((flag & SHEARED) != 0) {
      applyShear(to, requireNonNull(shears[slot]));
    }
  }

  private void applyShear(int to, Vector3dc shear) {
    for (int row = to; row < to + 3; row++) {
      world[row + 6] += world[row] * shear.y() + world[row + 3] * shear.z();
      world[row + 3] += world[row] * shear.x();
    }
  }
}
