package dev.trunnion.lighting.internal.bake;

import dev.trunnion.lighting.internal.data.Octahedral;
import dev.trunnion.lighting.internal.data.ReflectionMap;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/** Bakes one reflection probe: traces its sharpest level, and blurs each level into the next. */
final class ReflectionBaker {
  /** Rays along each side of a texel. */
  private static final int SUPERSAMPLING = 2;

  /** For each ray that hits a surface which no volume lights. */
  private static final int PATHS = 8;

  private static final int FILTER_SAMPLES = 128;

  final ReflectionMap map;
  private final List<VolumeBaker> volumes;
  private final Vector3dc eye;

  /** Takes the volumes whose light surfaces show. They must be finished before this is traced. */
  ReflectionBaker(StaticScene.Reflection probe, List<VolumeBaker> volumes) {
    this.volumes = volumes;
    map = new ReflectionMap(probe.box(), probe.offset(), probe.size());
    eye =
        probe.box().rotation().transform(probe.offset(), new Vector3d()).add(probe.box().centre());
  }

  void traceRow(int row, PathTracer tracer) {
    Vector3d direction = new Vector3d();
    Vector4d sum = new Vector4d();
    tracer.seed(row);
    for (int column = 0; column < map.size; column++) {
      sum.zero();
      for (int y = 0; y < SUPERSAMPLING; y++) {
        for (int x = 0; x < SUPERSAMPLING; x++) {
          Octahedral.direction(coordinate(column, x), coordinate(row, y), direction);
          if (tracer.hits(eye, map.box().rotation().transform(direction))) {
            Vector3d radiance = radianceOfHit(tracer);
            sum.add(radiance.x, radiance.y, radiance.z, 0);
          } else {
            sum.w++;
          }
        }
      }
      map.levels.get(0).set(row * map.size + column, sum.div(SUPERSAMPLING * SUPERSAMPLING));
    }
  }

  /** Filters a row of a level from the level before it, by importance sampling of GGX. */
  void filterRow(int level, int row) {
    List<Vector3d> lobe = lobeOf(level);
    int size = map.size >> level;
    Quaterniond toTexel = new Quaterniond();
    Vector3d direction = new Vector3d();
    Vector4d sample = new Vector4d();
    for (int texel = row * size; texel < (row + 1) * size; texel++) {
      toTexel.rotationTo(new Vector3d(0, 1, 0), Octahedral.direction(texel, size, direction));
      Vector4d sum = new Vector4d(0);
      double total = 0;
      for (Vector3d ray : lobe) {
        map.levels
            .get(level - 1)
            .sample(0, map.size >> (level - 1), toTexel.transform(ray, direction), sample);
        sum.fma(ray.y, sample);
        total += ray.y;
      }
      map.levels.get(level).set(texel, sum.div(total));
    }
  }

  /** Returns the reflections about +Y that add the blur which the level before lacks. */
  private static List<Vector3d> lobeOf(int level) {
    double alphaSquared = alphaSquaredOf(level) - alphaSquaredOf(level - 1);
    List<Vector3d> lobe = new ArrayList<>();
    for (int i = 0; i < FILTER_SAMPLES; i++) {
      double part = (i + 0.5) / FILTER_SAMPLES;
      double halfwayCosineSquared = (1 - part) / (1 + (alphaSquared - 1) * part);
      if (halfwayCosineSquared > 0.5) {
        lobe.add(Directions.onSpiral(i, 2 * halfwayCosineSquared - 1));
      }
    }
    return lobe;
  }

  private static double alphaSquaredOf(int level) {
    double roughness = level / (ReflectionMap.LEVELS - 1.0);
    return roughness * roughness * roughness * roughness;
  }

  private double coordinate(int texel, int ray) {
    return (texel - 0.5 + (ray + 0.5) / SUPERSAMPLING) / (map.size - 1);
  }

  private Vector3d radianceOfHit(PathTracer tracer) {
    tracer.shadeHit();
    Vector3d albedo = new Vector3d(tracer.albedo);
    Vector3d glow = new Vector3d(tracer.glow);
    Vector3d light = new Vector3d();
    tracer.addDirectLight(light);
    if (volumes.stream()
        .noneMatch(volume -> volume.addIrradiance(tracer.point, tracer.normal, tracer, light))) {
      light.add(traceIrradiance(tracer));
    }
    return glow.fma(albedo, light);
  }

  private static Vector3d traceIrradiance(PathTracer tracer) {
    Vector3d point = new Vector3d(tracer.point);
    Vector3d normal = new Vector3d(tracer.normal);
    Vector3d direction = new Vector3d();
    Vector3d sum = new Vector3d();
    for (int path = 0; path < PATHS; path++) {
      if (tracer.hits(point, tracer.cosineWeighted(normal, direction))) {
        tracer.addPathFromHit(sum);
      } else {
        sum.add(tracer.sky(direction));
      }
    }
    return sum.div(PATHS);
  }
}
