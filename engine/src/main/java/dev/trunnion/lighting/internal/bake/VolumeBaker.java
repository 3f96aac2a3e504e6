package dev.trunnion.lighting.internal.bake;

import static dev.trunnion.lighting.internal.data.IrradianceGrid.DEPTH_SIZE;
import static dev.trunnion.lighting.internal.data.IrradianceGrid.DEPTH_TEXELS;
import static dev.trunnion.lighting.internal.data.IrradianceGrid.LIGHT_SIZE;
import static dev.trunnion.lighting.internal.data.IrradianceGrid.LIGHT_TEXELS;

import dev.trunnion.lighting.internal.data.IrradianceGrid;
import dev.trunnion.lighting.internal.data.LightTexels;
import dev.trunnion.lighting.internal.data.Octahedral;
import dev.trunnion.lighting.internal.data.ProbeBox;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3i;
import org.joml.Vector4d;

/**
 * Bakes one volume. Each probe is placed and traced by itself. Its bounced light is then averaged
 * with that of the neighbours that it can see, which takes out most noise and crosses no wall.
 */
final class VolumeBaker {
  /** The most by which a texel of a depth map may exceed its neighbours. */
  private static final double MAX_DEPTH_RATIO = 1.5;

  private static final List<Vector3d> NORMALS =
      IntStream.range(0, LIGHT_TEXELS)
          .mapToObj(texel -> Octahedral.direction(texel, LIGHT_SIZE, new Vector3d()))
          .toList();

  final IrradianceGrid grid;

  /** The probes that are not inside a solid. */
  private final boolean[] isValid;

  private final List<Vector3d> directions;

  /** For each direction, its weight in the irradiance for each normal. */
  private final double[] weights;

  /**
   * Before the averaging: the light from surfaces, and their share of the view. The grid then has
   * only the sky's.
   */
  private final LightTexels bounced;

  VolumeBaker(StaticScene.Volume volume) {
    grid = new IrradianceGrid(volume.box(), volume.counts());
    isValid = new boolean[grid.probeCount()];
    bounced = new LightTexels(grid.probeCount() * LIGHT_TEXELS);
    directions = Directions.onSphere(volume.samples());
    weights = new double[directions.size() * LIGHT_TEXELS];
    for (int texel = 0; texel < LIGHT_TEXELS; texel++) {
      Vector3dc normal = NORMALS.get(texel);
      double total = directions.stream().mapToDouble(ray -> Math.max(ray.dot(normal), 0)).sum();
      for (int i = 0; i < directions.size(); i++) {
        weights[i * LIGHT_TEXELS + texel] = Math.max(directions.get(i).dot(normal), 0) / total;
      }
    }
    directions.forEach(volume.box().rotation()::transform);
  }

  /** Returns the step to one of the 27 cells of a block, from the middle one. */
  static Vector3i neighbour(int index) {
    return new Vector3i(index % 3 - 1, index / 3 % 3 - 1, index / 9 - 1);
  }

  static Vector3d worldPosition(IrradianceGrid grid, int probe, Vector3d dest) {
    return grid.box().rotation().transform(grid.position(probe, dest)).add(grid.box().centre());
  }

  /** The first step, for each probe. */
  void trace(int probe, PathTracer tracer) {
    isValid[probe] = new ProbeRelocation(grid, tracer).place(probe);
    if (isValid[probe]) {
      Vector3d position = worldPosition(grid, probe, new Vector3d());
      traceDepths(probe, position, tracer);
      traceLight(probe, position, tracer);
    }
  }

  /** The second step, for each probe. */
  void denoise(int probe, PathTracer tracer) {
    if (!isValid[probe]) {
      return;
    }
    Vector3d position = worldPosition(grid, probe, new Vector3d());
    Vector3d scratch = new Vector3d();
    Vector4d texel = new Vector4d();
    List<Vector4d> sums = newSums();
    for (int i = 0; i < 27; i++) {
      int other = probeBeside(probe, i);
      if (other == probe
          || (other >= 0
              && isValid[other]
              && tracer.isClear(position, worldPosition(grid, other, scratch)))) {
        double weight = 1.0 / (1 << neighbour(i).lengthSquared());
        for (int at = 0; at < LIGHT_TEXELS; at++) {
          sums.get(at).fma(weight, bounced.get(other * LIGHT_TEXELS + at, texel));
        }
      }
    }
    for (int at = 0; at < LIGHT_TEXELS; at++) {
      // The neighbours say how bright the surfaces are, and this probe how much of them it sees.
      Vector4d sum = sums.get(at);
      double share =
          (1 - grid.light.get(probe * LIGHT_TEXELS + at, texel).w) / Math.max(sum.w, 1e-3);
      texel.add(share * sum.x, share * sum.y, share * sum.z, 0);
      grid.light.set(probe * LIGHT_TEXELS + at, texel);
    }
  }

  /**
   * The last step, for each probe. One in a solid takes its darkest neighbour's light, for surfaces
   * that no better probe can see.
   */
  void dilate(int probe) {
    Vector4d texel = new Vector4d();
    for (int at = 0; !isValid[probe] && at < LIGHT_TEXELS; at++) {
      Vector4d darkest = new Vector4d(Double.POSITIVE_INFINITY);
      for (int i = 0; i < 27; i++) {
        int other = probeBeside(probe, i);
        if (other >= 0 && isValid[other]) {
          darkest.min(grid.light.get(other * LIGHT_TEXELS + at, texel));
        }
      }
      grid.light.set(probe * LIGHT_TEXELS + at, darkest.isFinite() ? darkest : darkest.zero());
    }
  }

  /**
   * Adds the finished irradiance at a point, from the probes around it that it can see. Returns
   * false if there are none.
   */
  boolean addIrradiance(Vector3dc point, Vector3dc normal, PathTracer tracer, Vector3d sum) {
    ProbeBox box = grid.box();
    Vector3d facing = box.rotation().transformInverse(normal, new Vector3d());
    Vector3d cells =
        box.rotation()
            .transformInverse(point.sub(box.centre(), new Vector3d()))
            .fma(0.5, box.size())
            .div(grid.cell)
            .sub(0.5, 0.5, 0.5);
    Vector4d light = new Vector4d();
    Vector4d texel = new Vector4d();
    Vector3d position = new Vector3d();
    double total = 0;
    for (int corner = 0; corner < 8; corner++) {
      int x = (int) Math.floor(cells.x) + (corner & 1);
      int y = (int) Math.floor(cells.y) + (corner >> 1 & 1);
      int z = (int) Math.floor(cells.z) + (corner >> 2);
      int probe = grid.probeIn(x, y, z);
      if (probe >= 0
          && isValid[probe]
          && tracer.isClear(point, worldPosition(grid, probe, position))) {
        double weight =
            (1 - Math.abs(cells.x - x)) * (1 - Math.abs(cells.y - y)) * (1 - Math.abs(cells.z - z));
        light.fma(weight, grid.light.sample(probe * LIGHT_TEXELS, LIGHT_SIZE, facing, texel));
        total += weight;
      }
    }
    if (total > 0) {
      sum.add(light.x / total, light.y / total, light.z / total);
    }
    return total > 0;
  }

  private int probeBeside(int probe, int index) {
    Vector3i cell = grid.cellOf(probe).add(neighbour(index));
    return grid.probeIn(cell.x, cell.y, cell.z);
  }

  private void traceLight(int probe, Vector3dc position, PathTracer tracer) {
    List<Vector4d> fromSky = newSums();
    List<Vector4d> fromSurfaces = newSums();
    Vector3d radiance = new Vector3d();
    Vector4d sample = new Vector4d();
    tracer.seed(probe);
    for (int i = 0; i < directions.size(); i++) {
      boolean hasHit = tracer.hits(position, directions.get(i));
      if (hasHit) {
        tracer.addPathFromHit(radiance.zero());
        sample.set(radiance, 1);
      } else {
        sample.set(tracer.sky(directions.get(i)), 1);
      }
      for (int texel = 0; texel < LIGHT_TEXELS; texel++) {
        (hasHit ? fromSurfaces : fromSky).get(texel).fma(weights[i * LIGHT_TEXELS + texel], sample);
      }
    }
    for (int texel = 0; texel < LIGHT_TEXELS; texel++) {
      grid.light.set(probe * LIGHT_TEXELS + texel, fromSky.get(texel));
      bounced.set(probe * LIGHT_TEXELS + texel, fromSurfaces.get(texel));
    }
  }

  private void traceDepths(int probe, Vector3dc position, PathTracer tracer) {
    double[] depths = new double[DEPTH_TEXELS];
    Vector3d direction = new Vector3d();
    for (int texel = 0; texel < DEPTH_TEXELS; texel++) {
      grid.box().rotation().transform(Octahedral.direction(texel, DEPTH_SIZE, direction));
      depths[texel] = Math.min(tracer.cast(position, direction, grid.reach()) / grid.reach(), 1);
    }
    // Filtered as it is, the far side of a silhouette would let the probe see round the corner.
    for (int texel = 0; texel < DEPTH_TEXELS; texel++) {
      double depth = depths[texel];
      for (int i = 0; i < 9; i++) {
        depth = Math.min(depth, MAX_DEPTH_RATIO * depths[texelBeside(texel, i % 3 - 1, i / 3 - 1)]);
      }
      grid.depths[probe * DEPTH_TEXELS + texel] = (byte) (255 * depth);
    }
  }

  /** Past an edge, an octahedral map goes on as its own image, turned about that edge's middle. */
  private static int texelBeside(int texel, int right, int down) {
    int last = DEPTH_SIZE - 1;
    int x = texel % DEPTH_SIZE + right;
    int y = texel / DEPTH_SIZE + down;
    if (x < 0 || x > last) {
      x = last - Math.abs(last - Math.abs(x));
      y = last - y;
    }
    if (y < 0 || y > last) {
      y = last - Math.abs(last - Math.abs(y));
      x = last - x;
    }
    return y * DEPTH_SIZE + x;
  }

  private static List<Vector4d> newSums() {
    return Stream.generate(() -> new Vector4d(0)).limit(LIGHT_TEXELS).toList();
  }
}
