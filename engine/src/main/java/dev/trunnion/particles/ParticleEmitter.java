package dev.trunnion.particles;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.model.internal.Limits;
import dev.trunnion.particles.internal.Cloud;
import dev.trunnion.schema.Property;
import dev.trunnion.schema.Tooltip;
import dev.trunnion.world.Component;
import dev.trunnion.world.GameObject;
import org.jspecify.annotations.Nullable;

/** Plays a {@link ParticleEffect} from its object, in game time. Its scale scales the effect. */
public final class ParticleEmitter extends Component {
  @Property private @Nullable AssetRef<ParticleEffect> effect;
  @Property private boolean playOnStart = true;

  @Property
  @Tooltip("Destroys the object once it has stopped and its last particle is gone")
  private boolean destroyWhenDone;

  @Property
  @Tooltip("Emitters with one seed look alike; 0 for one of its own")
  private long seed;

  private final Cloud cloud = new Cloud();
  private boolean hasStarted;

  /** For {@link GameObject#addComponent}. */
  public ParticleEmitter() {}

  /** Returns the effect, or null. */
  public @Nullable AssetRef<ParticleEffect> effect() {
    return effect;
  }

  /** Sets the effect. */
  public ParticleEmitter setEffect(@Nullable AssetRef<ParticleEffect> effect) {
    this.effect = effect;
    return this;
  }

  /** Returns whether this plays in its first frame. */
  public boolean playsOnStart() {
    return playOnStart;
  }

  /** Sets whether this plays in its first frame. */
  public ParticleEmitter setPlayOnStart(boolean playOnStart) {
    this.playOnStart = playOnStart;
    return this;
  }

  /**
   * Returns whether the object is destroyed once this has stopped and its last particle is gone.
   */
  public boolean destroysWhenDone() {
    return destroyWhenDone;
  }

  /** Sets whether the object is destroyed once this has stopped and its last particle is gone. */
  public ParticleEmitter setDestroyWhenDone(boolean destroyWhenDone) {
    this.destroyWhenDone = destroyWhenDone;
    return this;
  }

  /** Returns the seed, or 0 if it follows from the object. */
  public long seed() {
    return seed;
  }

  /**
   * Sets the seed, or 0 for one that follows from the object. The game's random numbers are never
   * used.
   */
  public ParticleEmitter setSeed(long seed) {
    this.seed = seed;
    return this;
  }

  /** Starts the effect from its beginning. Particles that are alive go on. */
  public ParticleEmitter play() {
    return start(false);
  }

  /** Plays one round of the effect, even if that loops. */
  public ParticleEmitter playOnce() {
    return start(true);
  }

  /** Bears no more particles. Those that are alive go on. */
  public ParticleEmitter stop() {
    hasStarted = true;
    cloud.stop();
    return this;
  }

  /** Bears some particles in this frame, whether or not this is playing. */
  public ParticleEmitter burst(int count) {
    cloud.burst((int) Limits.notNegative(this, "count", count));
    return this;
  }

  /** Returns whether particles are still being born. */
  public boolean isPlaying() {
    return hasStarted ? cloud.isPlaying() : playOnStart;
  }

  /** Returns how many particles are alive. */
  public int count() {
    return cloud.count();
  }

  /** For the engine's own packages. It is not part of the public API. */
  public Cloud cloud() {
    return cloud;
  }

  void advance(double seconds, Assets assets) {
    if (!hasStarted && playOnStart) {
      play();
    }
    cloud.advance(this, assets, seconds);
    if (destroyWhenDone && hasStarted && !cloud.isPlaying() && cloud.count() == 0) {
      gameObject().destroy();
    }
  }

  private ParticleEmitter start(boolean once) {
    hasStarted = true;
    cloud.start(once);
    return this;
  }
}
