package courtyard;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.audio.Audio;
import dev.trunnion.audio.Sound;
import dev.trunnion.particles.ParticleEffect;
import dev.trunnion.particles.Particles;
import dev.trunnion.scene.Scene;
import org.joml.Vector3dc;

/** Particles and a sound that go together. */
public record Effect(AssetRef<ParticleEffect> particles, AssetRef<Sound> sound) {
  static Effect of(String particles, String sound) {
    return new Effect(
        ParticleEffect.ref("effects/" + particles + ".particles.json"),
        Sound.ref("sounds/" + sound + ".wav"));
  }

  void playAt(Scene scene, Vector3dc place) {
    scene.api(Particles.class).playOnce(particles, place);
    scene.api(Audio.class).play(sound, 0.8, 0.92 + 0.16 * scene.random().nextDouble());
  }
}
