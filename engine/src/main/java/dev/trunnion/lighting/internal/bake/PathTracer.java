package dev.trunnion.lighting.internal.bake;

import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/**
 * One thread's path tracer, with next-event estimation and Russian roulette. Light is in the
 * renderer's units, in which a light of intensity 1 takes a facing white surface to 1.
 */
final class PathTracer {
  /** Metres by which a ray leaves a surface, so as not to hit it again. */
  private static final double SURFACE_OFFSET = 0.001;

  private static final int MAX_BOUNCES = 100;

  /** A path that carries less than this share of the light is ended at random, with no bias. */
  private static final double ROULETTE_BELOW = 0.25;

  /** After {@link #shadeHit}: a point just off the surface, and the normal on the ray's side. */
  final Vector3d point = new Vector3d();

  final Vector3d normal = new Vector3d();
  final Vector3d albedo = new Vector3d();
  final Vector3d glow = new Vector3d();

  private final TracedScene traced;
  private final List<StaticLight> lights;
  private final Random random = new Random(0);
  private final TriangleBvh.Ray ray = new TriangleBvh.Ray();
  private final TriangleBvh.Ray shadowRay = new TriangleBvh.Ray();
  private final TriangleBvh.Filter solid = this::isSolid;
  private final TriangleBvh.Filter shadowing = this::castsShadow;
  private final Vector3d throughput = new Vector3d();
  private final Vector3d direct = new Vector3d();
  private final Vector3d bounce = new Vector3d();
  private final Vector4d scratch = new Vector4d();

  PathTracer(TracedScene traced) {
    this.traced = traced;
    lights = traced.scene.lights;
  }

  /** Starts the random numbers of one piece of work, whichever thread it falls to. */
  void seed(int piece) {
    random.setSeed(new Fingerprint().addBits(piece).value());
  }

  /** Casts a ray from a point of the world, and returns how far its hit is, or infinity. */
  double cast(Vector3dc from, Vector3dc direction, double reach) {
    from.sub(traced.origin, ray.origin);
    ray.direction.set(direction);
    ray.distance = reach;
    return traced.bvh.cast(ray, solid, false) ? ray.distance : Double.POSITIVE_INFINITY;
  }

  /** Casts a ray of any length, and returns whether it hits something. */
  boolean hits(Vector3dc from, Vector3dc direction) {
    return Double.isFinite(cast(from, direction, Double.POSITIVE_INFINITY));
  }

  /** Returns whether nothing lies between two points. It keeps the last hit. */
  boolean isClear(Vector3dc from, Vector3dc to) {
    from.sub(traced.origin, shadowRay.origin);
    to.sub(from, shadowRay.direction);
    shadowRay.distance = 1;
    return !traced.bvh.cast(shadowRay, solid, true);
  }

  /** Returns whether the last hit was on the back of a face, as from inside a solid. */
  boolean hitBackFace() {
    return ray.isFront == traced.mirrored.get(ray.triangle);
  }

  /** Returns whether the last hit was on a side that is not drawn. */
  boolean hitHiddenFace() {
    return hitBackFace() && !traced.surfaces[ray.triangle].material.doubleSided;
  }

  Vector3dc sky(Vector3dc direction) {
    return traced.scene.sky.towards(direction);
  }

  /** Sets the fields that describe the last hit. The side of a face that is not drawn is black. */
  void shadeHit() {
    traced.bvh.normal(ray.triangle, normal).mul(ray.isFront ? 1 : -1);
    // Stepping back along the ray too keeps the point on this side of a wall that meets the
    // surface.
    ray.origin
        .fma(Math.max(ray.distance - SURFACE_OFFSET, 0), ray.direction, point)
        .fma(SURFACE_OFFSET / 10, normal)
        .add(traced.origin);
    if (hitHiddenFace()) {
      albedo.zero();
      glow.zero();
    } else {
      traced.surfaces[ray.triangle].shade(
          traced.numbers[ray.triangle], ray.u, ray.v, albedo, glow, scratch);
    }
  }

  /** Follows one path on from the last hit, and adds its estimate of the light that leaves that. */
  void addPathFromHit(Vector3d sum) {
    throughput.set(1);
    for (int i = 0; i < MAX_BOUNCES; i++) {
      shadeHit();
      sum.fma(throughput, glow);
      throughput.mul(albedo);
      double survival = Math.min(throughput.get(throughput.maxComponent()) / ROULETTE_BELOW, 1);
      if (random.nextDouble() >= survival) {
        return;
      }
      throughput.div(survival);
      sum.fma(throughput, sampleOneLight());
      if (!hits(point, cosineWeighted(normal, bounce))) {
        sum.fma(throughput, sky(bounce));
        return;
      }
    }
  }

  /** Adds the direct light that all lights give the point. */
  void addDirectLight(Vector3d sum) {
    for (StaticLight light : lights) {
      double strength = light.strengthAt(point, normal);
      if (strength > 0 && sees(light)) {
        sum.fma(strength, light.color);
      }
    }
  }

  /** Returns a random direction, the likelier the nearer it is to a normal. */
  Vector3d cosineWeighted(Vector3dc around, Vector3d dest) {
    do {
      dest.set(random.nextFloat(), random.nextFloat(), random.nextFloat()).sub(0.5, 0.5, 0.5);
    } while (dest.lengthSquared() > 0.25 || dest.lengthSquared() < 1e-6);
    return dest.normalize(0.9999).add(around).normalize();
  }

  /** Estimates the point's direct light from one light, chosen by what it could give. */
  private Vector3d sampleOneLight() {
    StaticLight chosen = null;
    double total = 0;
    for (int i = 0; i < lights.size(); i++) {
      StaticLight light = lights.get(i);
      double weight = light.strengthAt(point, normal) * light.color.dot(1, 1, 1);
      total += weight;
      chosen = weight > 0 && random.nextFloat() * total < weight ? light : chosen;
    }
    return chosen != null && sees(chosen)
        ? chosen.color.mul(total / chosen.color.dot(1, 1, 1), direct)
        : direct.zero();
  }

  private boolean sees(StaticLight light) {
    point.sub(traced.origin, shadowRay.origin);
    shadowRay.distance = light.aimFrom(point, shadowRay.direction);
    return !traced.bvh.cast(shadowRay, shadowing, true);
  }

  private boolean isSolid(int triangle, double u, double v, boolean isFront) {
    return traced.surfaces[triangle].isSolidAt(traced.numbers[triangle], u, v, scratch);
  }

  /** As in a shadow map, a face that could not be seen from the light casts none. */
  private boolean castsShadow(int triangle, double u, double v, boolean isFront) {
    StaticSurface surface = traced.surfaces[triangle];
    return surface.castsShadows
        && (surface.material.doubleSided || isFront == traced.mirrored.get(triangle))
        && isSolid(triangle, u, v, isFront);
  }
}
