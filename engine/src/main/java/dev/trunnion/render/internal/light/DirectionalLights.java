package dev.trunnion.render.internal.light;

import dev.trunnion.gpu.internal.UniformBlock;
import dev.trunnion.model.internal.Srgb;
import dev.trunnion.render.Light;
import dev.trunnion.render.internal.shader.Shaders;
import dev.trunnion.schema.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Sorts the directional lights by importance, and uploads them for lighting.glsl. */
final class DirectionalLights {
  /** Must match MAX_DIRECTIONAL_LIGHTS in atmosphere.glsl. */
  private static final int MAX_LIGHTS = 8;

  private static final Vector3dc DEFAULT_DIRECTION = new Vector3d(0.25, -0.6, -0.76).normalize();
  private static final double DEFAULT_INTENSITY = 1;

  /** The first one casts the shadows, if any asks to. */
  private static final Comparator<Light> BY_IMPORTANCE =
      Comparator.comparing((Light light) -> !light.castsShadows())
          .thenComparingDouble(light -> -brightnessOf(light));

  final List<Light> lights = new ArrayList<>();

  private final UniformBlock block = Shaders.block("DirectionalLights", 2 * MAX_LIGHTS + 1);
  private final Vector3d vector = new Vector3d();

  static double brightnessOf(Light light) {
    Color color = light.color();
    return light.intensity()
        * Srgb.toLinear(Math.max(color.red(), Math.max(color.green(), color.blue())));
  }

  /**
   * Uploads the lights, or a default sun instead. Returns the direction of the one that casts
   * shadows, or null.
   */
  @Nullable Vector3dc upload(boolean useDefaultLight, double exposure) {
    lights.sort(BY_IMPORTANCE);
    int count = useDefaultLight ? 1 : Math.min(lights.size(), MAX_LIGHTS);
    block.put(count, 0, 0, 0);
    if (useDefaultLight) {
      block.put(DEFAULT_DIRECTION, 0).put(vector.set(DEFAULT_INTENSITY * exposure), 0).upload();
      return DEFAULT_DIRECTION;
    }
    for (int i = 0; i < count; i++) {
      Light light = lights.get(i);
      block
          .put(light.transform().forward(vector), 0)
          .put(Srgb.toLinear(light.color(), vector).mul(light.intensity() * exposure), 0);
    }
    block.upload();
    return count > 0 && lights.get(0).castsShadows()
        ? lights.get(0).transform().forward(vector)
        : null;
  }

  void delete() {
    block.delete();
  }
}
