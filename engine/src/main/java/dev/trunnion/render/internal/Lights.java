package dev.trunnion.render.internal;

import dev.trunnion.internal.gpu.Program;
import dev.trunnion.model.internal.Srgb;
import dev.trunnion.render.Light;
import dev.trunnion.schema.Color;
import dev.trunnion.world.Query;
import dev.trunnion.world.Transform;
import dev.trunnion.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The lights of one frame, laid out as lighting.glsl reads them. */
final class Lights {
  /** Must match MOST_LIGHTS in lighting.glsl. */
  private static final int MOST = 32;

  private static final int FLOATS = 12;
  private static final Vector3dc STUDIO_DIRECTION = new Vector3d(0.25, -0.6, -0.76).normalize();
  private static final double STUDIO_INTENSITY = 1.1;

  /** The way that the shadow-casting light shines, if there is one. It is the first in the list. */
  final Vector3d sunDirection = new Vector3d();

  boolean hasShadows;

  private final Query<Light> query;
  private final List<Light> lights = new ArrayList<>();
  private final Consumer<Light> collect = lights::add;
  private final Comparator<Light> byImportance =
      Comparator.<Light>comparingInt(
              light -> light.kind() != Light.Kind.DIRECTIONAL ? 2 : light.castsShadows() ? 0 : 1)
          .thenComparingDouble(this::dimness);
  private final float[] data = new float[MOST * FLOATS];
  private final Vector3d eye = new Vector3d();
  private final Vector3d vector = new Vector3d();
  private int count;

  Lights(World world) {
    query = world.query(Light.class).with(Transform.class);
  }

  /** Takes the lights that matter most. With none, and {@code orStudio}, one sun stands in. */
  void gather(View view, boolean orStudio) {
    eye.set(view.position);
    lights.clear();
    query.forEach(collect);
    lights.sort(byImportance);
    count = Math.min(lights.size(), MOST);
    for (int i = 0; i < count; i++) {
      write(lights.get(i), i * FLOATS);
    }
    hasShadows =
        count > 0 && lights.get(0).kind() == Light.Kind.DIRECTIONAL && lights.get(0).castsShadows();
    if (hasShadows) {
      lights.get(0).transform().forward(sunDirection);
    } else if (count == 0 && orStudio) {
      count = 1;
      hasShadows = true;
      put(0, vector.zero(), -1);
      put(4, sunDirection.set(STUDIO_DIRECTION), 0);
      put(8, vector.set(STUDIO_INTENSITY), 1);
    }
  }

  void bind(Program program) {
    program.set("lightCount", count);
    program.setVec4Array("lights", data);
  }

  private void write(Light light, int at) {
    // The cone's fade is clamp(cosine * slope + offset), which is 1 for the other kinds.
    double slope = 0;
    double offset = 1;
    if (light.kind() == Light.Kind.SPOT) {
      double outer = Math.cos(Math.toRadians(light.outerAngle()));
      slope = 1 / Math.max(Math.cos(Math.toRadians(light.innerAngle())) - outer, 1e-4);
      offset = -outer * slope;
    }
    double inverseRange = light.range() == 0 ? 0 : 1 / light.range();
    put(
        at,
        light.transform().worldPosition(vector).sub(eye),
        light.kind() == Light.Kind.DIRECTIONAL ? -1 : inverseRange);
    put(at + 4, light.transform().forward(vector), slope);
    Color color = light.color();
    vector.set(
        Srgb.toLinear(color.red()), Srgb.toLinear(color.green()), Srgb.toLinear(color.blue()));
    put(at + 8, vector.mul(light.intensity()), offset);
  }

  private void put(int at, Vector3dc xyz, double w) {
    data[at] = (float) xyz.x();
    data[at + 1] = (float) xyz.y();
    data[at + 2] = (float) xyz.z();
    data[at + 3] = (float) w;
  }

  private double dimness(Light light) {
    boolean everywhere = light.kind() == Light.Kind.DIRECTIONAL;
    return (everywhere ? 1 : 1 + light.transform().worldPosition(vector).distanceSquared(eye))
        / light.intensity();
  }
}
