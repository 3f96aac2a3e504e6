package dev.trunnion.lighting.internal.bake;

import dev.trunnion.lighting.internal.data.IrradianceGrid;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Moves a probe within its cell, out of a solid or away from a surface. A probe is inside a solid
 * when many of its rays hit the backs of faces.
 */
final class ProbeRelocation {
  private static final List<Vector3d> RAYS = Directions.onSphere(32);
  private static final double MOST_BACK_FACES = 0.25;

  /** In cells: how far from surfaces a probe should be. */
  private static final double CLEARANCE = 0.15;

  /** In cells, nearest first: the middle, and then towards the faces, edges and corners. */
  private static final List<Vector3d> OFFSETS =
      DoubleStream.of(0.25, 0.48)
          .boxed()
          .flatMap(
              step ->
                  IntStream.range(0, 27)
                      .mapToObj(i -> new Vector3d(VolumeBaker.neighbour(i)).mul(step)))
          .sorted(Comparator.comparingDouble(Vector3d::lengthSquared))
          .skip(1)
          .toList();

  private final IrradianceGrid grid;
  private final PathTracer tracer;
  private final Vector3d position = new Vector3d();
  private double clearance;
  private double backFaces;
  private double hiddenFaces;

  ProbeRelocation(IrradianceGrid grid, PathTracer tracer) {
    this.grid = grid;
    this.tracer = tracer;
  }

  /** Gives a probe the best place in its cell, and returns false if all of it is in a solid. */
  boolean place(int probe) {
    Vector3dc best = null;
    double bestScore = 0;
    for (int i = 0; i < OFFSETS.size() && bestScore < 2; i++) {
      grid.setOffset(probe, OFFSETS.get(i));
      look(VolumeBaker.worldPosition(grid, probe, position));
      // The backs of double-sided faces may be a room's walls, so they only make a place worse.
      double score =
          hiddenFaces > MOST_BACK_FACES ? 0 : clearance + (backFaces > MOST_BACK_FACES ? 0 : 1);
      if (score > bestScore) {
        bestScore = score;
        best = OFFSETS.get(i);
      }
    }
    grid.setOffset(probe, best != null ? best : OFFSETS.get(0));
    return best != null;
  }

  private void look(Vector3dc from) {
    double wanted = CLEARANCE * grid.cell.get(grid.cell.minComponent());
    clearance = 1;
    backFaces = 0;
    hiddenFaces = 0;
    for (int i = 0; i < RAYS.size() && hiddenFaces <= MOST_BACK_FACES; i++) {
      double distance = tracer.cast(from, RAYS.get(i), Double.POSITIVE_INFINITY);
      if (Double.isFinite(distance)) {
        clearance = Math.min(clearance, distance / wanted);
        backFaces += tracer.hitBackFace() ? 1.0 / RAYS.size() : 0;
        hiddenFaces += tracer.hitHiddenFace() ? 1.0 / RAYS.size() : 0;
      }
    }
  }
}
