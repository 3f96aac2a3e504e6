package dev.trunnion.scene.internal;

import dev.trunnion.asset.AssetLoader;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.internal.AssetFeature;
import dev.trunnion.asset.internal.LoadDiagnostics;
import dev.trunnion.scene.Plugin;
import dev.trunnion.scene.Remark;
import dev.trunnion.scene.Scene;
import dev.trunnion.schema.internal.Feature;
import dev.trunnion.world.GameObject;
import java.util.Collection;
import java.util.List;

/** A plugin that comes with the engine, and is found as a {@link Feature}. */
public interface BuiltInPlugin extends Plugin, AssetFeature {
  /** The sections of a project's settings, such as its input map, by their classes. */
  interface Settings {
    <T> T section(Class<T> type);
  }

  /** Returns the plugin to use in a project, for one that has settings. */
  default Plugin configuredBy(Settings settings) {
    return this;
  }

  /** As {@link #remarksOn}, for what depends on the file that an object was loaded from. */
  default List<Remark> remarksInFile(GameObject object, String file, Assets assets) {
    return List.of();
  }

  /** Reports what {@code check} cannot find by loading each of some files alone. */
  default void checkFiles(Collection<String> files, Assets assets, LoadDiagnostics diagnostics) {}

  @Override
  default List<Class<?>> savedTypes() {
    return List.of();
  }

  @Override
  default List<AssetLoader> assetLoaders() {
    return List.of();
  }

  @Override
  default void install(Scene scene) {}
}
