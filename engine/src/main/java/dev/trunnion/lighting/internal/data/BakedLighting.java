package dev.trunnion.lighting.internal.data;

import dev.trunnion.asset.AssetRef;
import java.util.List;
import java.util.Locale;

/**
 * All that was baked for one scene.
 *
 * @param fingerprint a hash of all that it was made from, which tells when it is stale
 */
public record BakedLighting(
    long fingerprint, List<IrradianceGrid> grids, List<ReflectionMap> reflections) {
  /** The name of the file is the scene's own, and then this. */
  public static final String ENDING = ".lighting";

  /** Returns whether a file is a scene. A prefab's probes are baked with each scene that has it. */
  public static boolean isPossibleFor(String path) {
    return path.toLowerCase(Locale.ROOT).endsWith(".scene.json");
  }

  public static AssetRef<BakedLighting> of(String scene) {
    return new AssetRef<>(BakedLighting.class, scene + ENDING);
  }
}
