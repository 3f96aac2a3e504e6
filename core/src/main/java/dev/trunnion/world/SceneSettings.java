package dev.trunnion.world;

/**
 * Settings that one of the engine's features has for a scene as a whole, such as its sky. Get them
 * with {@link World#settings}. All features' fields are saved side by side under {@code settings}.
 */
public abstract class SceneSettings {
  /** For the engine's features, which list their classes as services of this one. */
  protected SceneSettings() {}
}
