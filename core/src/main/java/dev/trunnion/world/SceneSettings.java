package dev.trunnion.world;

import java.util.ServiceLoader;
import java.util.stream.Stream;

/**
 * Settings that one of the engine's features has for a scene as a whole, such as its sky. Get them
 * with {@link World#settings}. All features' fields are saved side by side under {@code settings}.
 */
public abstract class SceneSettings {
  /** For the engine's features, which list their classes as services of this one. */
  protected SceneSettings() {}

  static Stream<Class<? extends SceneSettings>> listed() {
    return ServiceLoader.load(SceneSettings.class, SceneSettings.class.getClassLoader()).stream()
        .map(ServiceLoader.Provider::type);
  }
}
