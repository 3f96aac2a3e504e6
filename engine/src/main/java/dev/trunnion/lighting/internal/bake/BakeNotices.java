package dev.trunnion.lighting.internal.bake;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.lighting.internal.data.BakedLighting;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.world.World;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a user should know about a scene's bake. None of it keeps the scene from playing. */
public final class BakeNotices {
  private static final String REMEDY =
      "; run trunnion bake, or press Bake Lighting in the Inspector";

  private static final String STALE =
      "the baked lighting is stale, since the probes, the sky or static objects have changed"
          + REMEDY;

  private BakeNotices() {}

  /** Returns what is amiss with the bake of the world of a scene's file, or null. */
  public static @Nullable String of(World world, String file, Assets assets) {
    if (!StaticScene.hasProbes(world)) {
      return null;
    }
    StaticScene scene = new StaticScene(world, assets);
    String refusal = scene.refusal();
    AssetRef<BakedLighting> baked = BakedLighting.of(file);
    if (refusal != null) {
      return refusal;
    } else if (!assets.exists(baked.path())) {
      return missing();
    }
    try {
      return assets.get(baked).fingerprint() == scene.fingerprint() ? onInputs(scene) : STALE;
    } catch (LoadException e) {
      return e.problem().toString();
    }
  }

  /**
   * Gives the notice about a level that is playing and has a bake. Scripts may have changed the
   * level since it was loaded, so this goes by its file.
   */
  public static void warnIfStale(String file, Assets assets) {
    if (assets.exists(BakedLighting.of(file).path())) {
      World world = new World(assets.types());
      assets.get(Prefab.ref(file)).loadInto(world, assets);
      warnIfStale(world, file, assets, assets::warn);
    }
  }

  /** Gives the notice about the world of a scene's file, if that says that its bake is stale. */
  public static void warnIfStale(World world, String file, Assets assets, Consumer<Problem> warn) {
    if (STALE.equals(of(world, file, assets))) {
      warn.accept(new Problem(file, STALE));
    }
  }

  public static String missing() {
    return "the lighting is not baked, so the probes have no effect" + REMEDY;
  }

  /** Returns what a bake of a scene is likely to lack by mistake, or null. */
  public static @Nullable String onInputs(StaticScene scene) {
    if (scene.triangleCount() == 0) {
      return "no mesh is static, so the bake holds only the sky; mark the level's objects, or their parent, as static";
    }
    return scene.hasOnlyMovingLights
        ? "no light is static, so none of them bounces; mark those that stay as they are as static"
        : null;
  }
}
