package dev.trunnion.lighting.internal.bake;

import dev.trunnion.asset.Assets;
import dev.trunnion.model.Panorama;
import dev.trunnion.model.internal.Srgb;
import dev.trunnion.render.Environment;
import dev.trunnion.render.Sky;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The sky's light in each direction, as a small equirectangular table. It is coarse so that a sun
 * in a panorama is spread over several rays.
 */
final class SkyRadiance {
  private static final int COLUMNS = 16;
  private static final int ROWS = 8;

  /** Must match sky-light.frag.glsl, so that open ground looks the same baked or not. */
  private static final double GRADIENT_SATURATION = 0.45;

  private static final double GRADIENT_STRENGTH = 0.9;

  private final Vector3d[] table = new Vector3d[COLUMNS * ROWS];
  private final double rotation;

  SkyRadiance(Environment environment, Assets assets) {
    Sky sky = environment.sky();
    Panorama panorama =
        sky.kind() == Sky.Kind.PANORAMA ? assets.internals().getOrWarn(sky.panorama()) : null;
    rotation = panorama == null ? 0 : sky.rotation() / 360;
    for (int row = 0; row < ROWS; row++) {
      for (int column = 0; column < COLUMNS; column++) {
        Vector3d light =
            panorama != null
                ? panorama.image().meanOfCell(column, row, COLUMNS, ROWS)
                : sky.kind() == Sky.Kind.PROCEDURAL
                    ? gradient(sky, StrictMath.cos(Math.PI * (row + 0.5) / ROWS))
                    : Srgb.toLinear(sky.color(), new Vector3d());
        table[row * COLUMNS + column] = light.mul(sky.intensity() * environment.ambient());
      }
    }
  }

  Vector3dc towards(Vector3dc direction) {
    double around =
        0.5 + StrictMath.atan2(direction.x(), -direction.z()) / (2 * Math.PI) + rotation;
    double down = StrictMath.acos(Math.max(-1, Math.min(1, direction.y()))) / Math.PI;
    int column = Math.floorMod((int) Math.floor(around * COLUMNS), COLUMNS);
    return table[Math.min((int) (down * ROWS), ROWS - 1) * COLUMNS + column];
  }

  long hash() {
    Fingerprint hash = new Fingerprint().add(rotation);
    Stream.of(table).forEach(hash::add);
    return hash.value();
  }

  /** As in sky.glsl. */
  private static Vector3d gradient(Sky sky, double up) {
    Vector3d pole = Srgb.toLinear(up > 0 ? sky.zenith() : sky.ground(), new Vector3d());
    double fade = 1 - StrictMath.exp(-(up > 0 ? 4.5 : 3.5) * Math.abs(up));
    Vector3d light = Srgb.toLinear(sky.horizon(), new Vector3d()).lerp(pole, fade);
    return new Vector3d(light.dot(0.2126, 0.7152, 0.0722))
        .lerp(light, GRADIENT_SATURATION)
        .mul(GRADIENT_STRENGTH);
  }
}
