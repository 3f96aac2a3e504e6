package dev.trunnion.player.internal;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.AssetSource;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.format.internal.JsonReader;
import dev.trunnion.format.internal.SceneLoader;
import dev.trunnion.format.internal.Versions;
import dev.trunnion.input.InputPlugin;
import dev.trunnion.internal.gltf.GltfLoader;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.scene.Plugin;
import dev.trunnion.scene.Scene;
import dev.trunnion.schema.FieldContext;
import dev.trunnion.schema.TypeRegistry;
import dev.trunnion.schema.Value;
import dev.trunnion.schema.ValueException;
import dev.trunnion.world.World;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A project's folder and settings, and the file in it that was asked for.
 *
 * @param root the folder of the nearest {@code trunnion.json}, or else of the file
 * @param start the scene or model to open
 * @param hasSettingsFile whether the folder is a project; only then is its source code the game's
 */
public record Project(
    Path root,
    ProjectSettings settings,
    AssetRef<Prefab> start,
    Assets assets,
    boolean hasSettingsFile) {
  private static final String SETTINGS_FILE = "trunnion.json";

  /** Finds the project of a folder, a scene or a model, or throws a {@link LoadException}. */
  public static Project locate(Path target) {
    return locate(target, source -> new Assets(source));
  }

  /** As {@link #locate(Path)}, with warnings sent to a listener instead of the log. */
  public static Project locateAndWarn(Path target, Consumer<Problem> onWarning) {
    return locate(target, source -> new Assets(source).onWarning(onWarning));
  }

  private static Project locate(Path target, Function<AssetSource, Assets> assetsOf) {
    Path path = target.toAbsolutePath().normalize();
    if (!Files.exists(path)) {
      throw new LoadException(new Problem(target.toString(), "no such file or folder"));
    }
    boolean isFolder = Files.isDirectory(path);
    Path nearest = isFolder ? path : requireNonNull(path.getParent());
    Path found = nearest;
    while (found != null && !Files.isRegularFile(found.resolve(SETTINGS_FILE))) {
      found = found.getParent();
    }
    if (found == null && isFolder) {
      throw new LoadException(
          new Problem(
              target.toString(),
              "there is no "
                  + SETTINGS_FILE
                  + " here; name a project's folder, a scene or a model"));
    }
    Path root = found != null ? found : nearest;
    Assets assets = assetsOf.apply(AssetSource.folder(root));
    ProjectSettings settings = found != null ? readSettings(assets) : new ProjectSettings();
    boolean whole = isFolder || path.endsWith(SETTINGS_FILE);
    String start =
        whole
            ? settings.startScene()
            : root.relativize(path).toString().replace(File.separatorChar, '/');
    if (!isModel(start) && !new SceneLoader().accepts(start.toLowerCase(Locale.ROOT))) {
      throw new LoadException(
          new Problem(
              start,
              "this cannot be opened; expected a file named *.scene.json, *.prefab.json, *.gltf or *.glb"));
    } else if (whole && !new File(root.toFile(), start).isFile()) {
      throw new LoadException(
          new Problem(
              SETTINGS_FILE,
              "startScene is \""
                  + start
                  + "\", but there is no such file; paths start at this file's folder"));
    }
    return new Project(root, settings, Prefab.ref(start), assets, found != null);
  }

  public boolean startsWithModel() {
    return isModel(start.path());
  }

  private static boolean isModel(String path) {
    return new GltfLoader().accepts(path.toLowerCase(Locale.ROOT));
  }

  /** Builds a scene with the engine's plugins, then the game's, and loads the scene or model. */
  public Scene play(Scene.Builder builder, ClassLoader classes, List<Plugin> plugins) {
    builder
        .types(new TypeRegistry(classes))
        .assets(assets)
        .plugin(new InputPlugin(settings.input()));
    plugins.forEach(builder::plugin);
    Scene scene = builder.build();
    scene.load(start);
    return scene;
  }

  /** Loads the scene or model into a world that nothing plays, so no script runs. */
  public World open(ClassLoader classes) {
    World world = new World(new TypeRegistry(classes));
    assets.get(start).loadInto(world, assets);
    return world;
  }

  private static ProjectSettings readSettings(Assets assets) {
    TypeRegistry types = new TypeRegistry();
    FieldContext context =
        new FieldContext() {
          @Override
          public TypeRegistry types() {
            return types;
          }

          @Override
          public void warn(Value about, String message) {
            assets.warn(new Problem(SETTINGS_FILE, about, "", message));
          }
        };
    ProjectSettings settings = new ProjectSettings();
    try {
      Value saved =
          Versions.strip(
              SETTINGS_FILE,
              JsonReader.read(SETTINGS_FILE, assets.read(SETTINGS_FILE), comment -> {}));
      types.schemaOf(ProjectSettings.class).read(saved, settings, context);
    } catch (ValueException fault) {
      throw new LoadException(
          new Problem(SETTINGS_FILE, fault.value(), "", String.valueOf(fault.getMessage())), fault);
    }
    return settings;
  }
}
