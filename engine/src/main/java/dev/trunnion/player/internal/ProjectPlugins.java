package dev.trunnion.player.internal;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.AssetSource;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.asset.internal.AssetLoaders;
import dev.trunnion.player.SaveGames;
import dev.trunnion.preferences.Preferences;
import dev.trunnion.replay.internal.SaveFolder;
import dev.trunnion.scene.Plugin;
import dev.trunnion.scene.Scene;
import dev.trunnion.scene.internal.BuiltInPlugin;
import dev.trunnion.scene.internal.PluginDeclarations;
import dev.trunnion.schema.internal.Feature;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A project's start-up: makes its plugins, and registers their types and loaders with its assets.
 * Playing, {@code check}, {@code mv}, {@code export} and the editor all begin here, so they know
 * the same components and kinds of file.
 */
public final class ProjectPlugins {
  private final List<Plugin> plugins = new ArrayList<>();
  private final Assets assets;
  private final SaveForm saveForm;
  private final ProjectSettings settings;
  private final Set<Assets> installedWith = new HashSet<>();

  /**
   * Starts the built-in plugins, and then the game's.
   *
   * @param withOwn whether to start the game's own plugins, which need its scripts
   * @param onFault is told of each plugin that cannot start. If it returns, that one is left out.
   */
  public ProjectPlugins(
      Assets assets,
      ProjectSettings settings,
      ClassLoader classes,
      boolean withOwn,
      Consumer<LoadException> onFault) {
    this.assets = assets;
    saveForm = settings.saves();
    this.settings = settings;
    assets.types().internals().setClassLoader(classes);
    Feature.ALL.forEach(feature -> add(((BuiltInPlugin) feature).configuredBy(settings)));
    for (PluginName name : withOwn ? settings.plugins() : List.<PluginName>of()) {
      try {
        add(name.create(assets.types()));
      } catch (LoadException e) {
        onFault.accept(e);
      } catch (RuntimeException | LinkageError e) {
        onFault.accept(
            new LoadException(
                new Problem(
                    Project.SETTINGS_FILE,
                    name.name(),
                    "",
                    "the plugin " + name.name() + " threw " + e),
                e));
      }
    }
  }

  public List<Plugin> all() {
    return Collections.unmodifiableList(plugins);
  }

  /** Returns another, empty cache with the same types and loaders. */
  public Assets newAssets(AssetSource source) {
    Assets other = new Assets(source, assets.types());
    plugins.forEach(plugin -> PluginDeclarations.addLoaders(plugin, other));
    return other;
  }

  /** Builds an empty scene with these plugins, and then some more. */
  public Scene newScene(Scene.Builder builder, SaveFolder saves, List<Plugin> more) {
    return build(builder.assets(assets), saves, more);
  }

  /**
   * Loads an asset for a tool. A plugin may add a loader in {@code install} instead of declaring
   * it. So when a file exists and does not load, the plugins are installed in a scene that never
   * plays, and it is tried again.
   */
  public Object load(AssetRef<?> ref, Assets into) {
    Supplier<Object> load = () -> AssetLoaders.guarded(ref.path(), () -> into.get(ref));
    try {
      return load.get();
    } catch (LoadException e) {
      boolean hasOwnPlugins = plugins.size() > Feature.ALL.size();
      if (!hasOwnPlugins || !into.exists(ref.path().split("#", 2)[0])) {
        throw e;
      }
      if (installedWith.add(into)) {
        try (SaveFolder saves = SaveFolder.temporary()) {
          build(Scene.builder().assets(into), saves, List.of()).close();
        } catch (RuntimeException cannotInstall) {
          e.addSuppressed(cannotInstall);
          throw e;
        }
      }
      // A built-in loader may have taken the file for something else.
      into.unload(ref);
      return load.get();
    }
  }

  private Scene build(Scene.Builder builder, SaveFolder saves, List<Plugin> more) {
    builder.plugin(scene -> scene.addService(SaveForm.class, saveForm));
    builder.plugin(scene -> scene.addService(SaveGames.class, new SaveGames(scene, saves)));
    builder.plugin(scene -> Preferences.install(scene, saves.path()));
    plugins.subList(0, Feature.ALL.size()).forEach(builder::declaredPlugin);
    builder.plugin(scene -> RememberedSettings.install(scene, settings));
    plugins.subList(Feature.ALL.size(), plugins.size()).forEach(builder::declaredPlugin);
    more.forEach(builder::plugin);
    return builder.build();
  }

  private void add(Plugin plugin) {
    PluginDeclarations.registerTypes(plugin, assets.types());
    PluginDeclarations.addLoaders(plugin, assets);
    plugins.add(plugin);
  }
}
