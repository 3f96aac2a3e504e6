package dev.trunnion.scene;

import java.util.LinkedHashMap;
import java.util.Map;

/** A scene's plugins, services and added systems. */
final class Extensions {
  private final Scene scene;
  private final FrameLoop loop;
  private final Map<Class<?>, Object> services = new LinkedHashMap<>();

  Extensions(Scene scene, FrameLoop loop) {
    this.scene = scene;
    this.loop = loop;
  }

  void install(Plugin plugin) {
    plugin.install(scene);
  }

  void addSystem(Phase phase, SceneSystem system) {
    loop.add(phase, system);
  }

  void addService(Class<?> type, Object service) {
    if (services.putIfAbsent(type, service) != null) {
      throw new IllegalArgumentException("the scene already has a " + type.getName());
    }
  }

  <T> T service(Class<T> type) {
    Object service = services.get(type);
    if (service == null) {
      throw new IllegalArgumentException(
          "the scene has no " + type.getName() + " service; it has " + services.keySet().stream().map(Class::getName).toList());
    }
    return type.cast(service);
  }
}
