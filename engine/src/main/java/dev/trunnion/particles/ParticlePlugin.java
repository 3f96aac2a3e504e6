package dev.trunnion.particles;

import dev.trunnion.scene.Phase;
import dev.trunnion.scene.Plugin;
import dev.trunnion.scene.Scene;
import dev.trunnion.scene.SceneSystem;
import dev.trunnion.world.Transform;

/** Moves a scene's particles, and gives it its {@link Particles}. */
public final class ParticlePlugin implements Plugin {
  /** Makes the plugin. */
  public ParticlePlugin() {}

  @Override
  public void install(Scene scene) {
    scene.addService(Particles.class, new Particles(scene.world()));
    scene.addSystem(
        Phase.EFFECTS,
        SceneSystem.over(
            scene.world().query(ParticleEmitter.class).with(Transform.class),
            (emitter, seconds) -> emitter.advance(seconds, scene.assets())));
  }
}
