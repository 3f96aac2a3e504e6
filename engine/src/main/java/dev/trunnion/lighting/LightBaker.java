package dev.trunnion.lighting;

import dev.trunnion.lighting.internal.bake.BakeJob;
import dev.trunnion.lighting.internal.bake.StaticScene;
import dev.trunnion.lighting.internal.data.BakedLighting;
import dev.trunnion.scene.Scene;

/**
 * Bakes light while a game runs, for levels that scripts generate. Get it with {@code
 * api(LightBaker.class)}. A level from a file is better baked once, by {@code trunnion bake}.
 */
public final class LightBaker {
  private final Scene scene;

  LightBaker(Scene scene) {
    this.scene = scene;
  }

  /**
   * Bakes every enabled {@link ProbeVolume} and {@link ReflectionProbe} from the world as it is,
   * and returns when that is done. The result lasts as long as they do, and is not saved.
   *
   * @throws IllegalStateException if there are too many probes or triangles
   */
  public void bake() {
    StaticScene snapshot = new StaticScene(scene.world(), scene.assets());
    BakedLighting baked = new BakeJob(snapshot).run();
    for (int i = 0; i < snapshot.volumes.size(); i++) {
      snapshot.volumes.get(i).component().setBakedInPlay(baked.grids().get(i));
    }
    for (int i = 0; i < snapshot.reflections.size(); i++) {
      snapshot.reflections.get(i).component().setBakedInPlay(baked.reflections().get(i));
    }
  }
}
