package dev.trunnion.lighting.internal.data;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3i;
import org.joml.Vector3ic;

/**
 * A baked volume. Its box is cut into cells, each with one probe, numbered along X, then Y, then Z.
 * A probe has two {@link Octahedral} maps: the irradiance for each normal, and the distance to the
 * nearest surface in each direction. The second tells a shader whether a wall hides the probe.
 *
 * <p>Positions and directions are along the box's axes, from its middle.
 */
public final class IrradianceGrid implements Bake {
  /** The texels along a side of each map. Must match probes.glsl. */
  public static final int LIGHT_SIZE = 5;

  public static final int DEPTH_SIZE = 17;
  public static final int LIGHT_TEXELS = LIGHT_SIZE * LIGHT_SIZE;
  public static final int DEPTH_TEXELS = DEPTH_SIZE * DEPTH_SIZE;

  /** The most probes of a scene. Their depths then fit a texture of 8,192 rows. */
  public static final int MAX_PROBES = 50_000;

  private static final double OFFSET_STEPS_PER_CELL = 200;

  public final Vector3ic counts;

  /** The edges of a cell, in metres. */
  public final Vector3dc cell;

  /** Irradiance over pi, which is what a white matt surface shows. */
  public final LightTexels light;

  /** In 255ths of {@link #reach}. */
  public final byte[] depths;

  /** Three for each probe: how far it was moved from the middle of its cell, out of a wall. */
  final byte[] offsets;

  private final ProbeBox box;

  public IrradianceGrid(ProbeBox box, Vector3ic counts) {
    this.box = box;
    this.counts = counts;
    cell = box.size().div(counts.x(), counts.y(), counts.z(), new Vector3d());
    light = new LightTexels(probeCount() * LIGHT_TEXELS);
    depths = new byte[probeCount() * DEPTH_TEXELS];
    offsets = new byte[probeCount() * 3];
  }

  @Override
  public ProbeBox box() {
    return box;
  }

  public int probeCount() {
    return counts.x() * counts.y() * counts.z();
  }

  /** Returns the metres beyond which no probe lights anything. */
  public double reach() {
    return 2 * cell.length();
  }

  /** Returns the probe of a cell, or -1 if the grid has no such cell. */
  public int probeIn(int x, int y, int z) {
    boolean exists =
        Math.min(x, Math.min(y, z)) >= 0 && x < counts.x() && y < counts.y() && z < counts.z();
    return exists ? x + counts.x() * (y + counts.y() * z) : -1;
  }

  public Vector3i cellOf(int probe) {
    return new Vector3i(
        probe % counts.x(), probe / counts.x() % counts.y(), probe / counts.x() / counts.y());
  }

  public Vector3d position(int probe, Vector3d dest) {
    Vector3d middle = new Vector3d(cellOf(probe)).add(0.5, 0.5, 0.5).mul(cell);
    return offset(probe, dest).add(middle).fma(-0.5, box.size());
  }

  /** Returns a probe's offset in metres. */
  public Vector3d offset(int probe, Vector3d dest) {
    return dest.set(offsets[3 * probe], offsets[3 * probe + 1], offsets[3 * probe + 2])
        .mul(cell)
        .div(OFFSET_STEPS_PER_CELL);
  }

  /** Moves a probe from the middle of its cell, by up to half a cell along each axis. */
  public void setOffset(int probe, Vector3dc cells) {
    for (int axis = 0; axis < 3; axis++) {
      offsets[3 * probe + axis] = (byte) Math.round(cells.get(axis) * OFFSET_STEPS_PER_CELL);
    }
  }
}
