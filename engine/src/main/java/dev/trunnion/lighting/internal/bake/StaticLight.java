package dev.trunnion.lighting.internal.bake;

import dev.trunnion.model.internal.Srgb;
import dev.trunnion.render.Light;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A light as a bake sees it. It falls off as in lighting.glsl, and always casts shadows. */
final class StaticLight {
  /** Nearer than 10 cm a light gets no brighter, or single paths would outweigh all others. */
  private static final double NEAREST_SQUARED = 0.01;

  /** Linear, with the intensity in it. */
  final Vector3dc color;

  private final boolean isDirectional;
  private final Vector3dc position;
  private final Vector3dc forward;
  private final double inverseRangeSquared;
  private final SpotCone cone;

  StaticLight(Light light) {
    color = Srgb.toLinear(light.color(), new Vector3d()).mul(light.intensity());
    isDirectional = light.kind() == Light.Kind.DIRECTIONAL;
    position = isDirectional ? new Vector3d() : light.transform().worldPosition();
    forward = light.kind() == Light.Kind.POINT ? new Vector3d() : light.transform().forward();
    inverseRangeSquared = light.range() > 0 ? 1 / (light.range() * light.range()) : 0;
    cone = SpotCone.of(light);
  }

  /** Returns the share of its colour that a surface gets if nothing is in between. */
  double strengthAt(Vector3dc point, Vector3dc normal) {
    if (isDirectional) {
      return Math.max(-forward.dot(normal), 0);
    }
    double x = position.x() - point.x();
    double y = position.y() - point.y();
    double z = position.z() - point.z();
    double squared = Math.max(x * x + y * y + z * z, NEAREST_SQUARED);
    double ofRange = squared * inverseRangeSquared;
    double facing = normal.dot(x, y, z);
    if (ofRange >= 1 || facing <= 0) {
      return 0;
    }
    double distance = Math.sqrt(squared);
    double fade =
        Math.max(0, Math.min(1, cone.offset() - cone.slope() * forward.dot(x, y, z) / distance));
    return fade * fade * (1 - ofRange * ofRange) * facing / (squared * distance);
  }

  /** Sets the direction from a point to this light, and returns the distance. */
  double aimFrom(Vector3dc point, Vector3d direction) {
    if (isDirectional) {
      forward.negate(direction);
      return Double.POSITIVE_INFINITY;
    }
    double distance = position.sub(point, direction).length();
    direction.div(distance);
    return distance;
  }

  long hash() {
    return new Fingerprint()
        .add(color)
        .add(position)
        .add(forward)
        .add(Math.sqrt(inverseRangeSquared))
        .add(cone.slope())
        .add(cone.offset())
        .value();
  }

  /** A spot light's fade is the cosine from its axis times the slope, plus the offset. */
  private record SpotCone(double slope, double offset) {
    static SpotCone of(Light light) {
      if (light.kind() != Light.Kind.SPOT) {
        return new SpotCone(0, 1);
      }
      double outer = StrictMath.cos(Math.toRadians(light.outerAngle()));
      double inner = StrictMath.cos(Math.toRadians(light.innerAngle()));
      double slope = 1 / Math.max(inner - outer, 1e-4);
      return new SpotCone(slope, -outer * slope);
    }
  }
}
