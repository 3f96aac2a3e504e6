package dev.trunnion.runner;

import dev.trunnion.asset.AssetBundle;
import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.DataAsset;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.asset.internal.FileLoader;
import dev.trunnion.asset.internal.LoadDiagnostics;
import dev.trunnion.format.internal.DataFile;
import dev.trunnion.format.internal.JsonReader;
import dev.trunnion.model.Texture;
import dev.trunnion.player.internal.Project;
import dev.trunnion.player.internal.ProjectPlugins;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.prefab.internal.load.PrefabInstantiator;
import dev.trunnion.world.World;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Loads all of a shipped game's scenes and assets without playing them, to show that its runtime
 * and its files are enough for that.
 */
final class ExportVerifier implements LoadDiagnostics {

  private final Assets assets;
  private final ProjectPlugins plugins;
  private final Consumer<Problem> onWarning;
  private final Set<AssetRef<?>> seen = new HashSet<>();

  private final Set<Problem> faults = new LinkedHashSet<>();

  private ExportVerifier(Project project, ClassLoader classes, Consumer<Problem> onWarning) {
    plugins = project.startPlugins(classes);

    this.onWarning = onWarning;
    assets = project.assets();
  }

  /** Loads some files and all that they refer to, and returns the faults. */
  static Set<Problem> run(
      Path root, ClassLoader classes, List<String> files, Consumer<Problem> onWarning) {
    // What loads with a warning has been reported by the check that comes before an export.
    Project project = Project.locateAndWarn(root, problem -> {});
    ExportVerifier verification = new ExportVerifier(project, classes, onWarning);

    files.forEach(
        file ->
            verification.attempt(
                file, () -> verification.load(new AssetRef<>(Object.class, file))));
    return verification.faults;
  }

  private void attempt(String file, Runnable work) {
    try {
      work.run();
    } catch (LoadException e) {
      error(e);
    } catch (RuntimeException | LinkageError | ServiceConfigurationError e) {
      faults.add(new Problem(file, "this does not load in the exported game: " + e));
    }
  }

  private void load(AssetRef<?> ref) {
    Object asset = plugins.load(ref, assets);

    if (asset instanceof Prefab prefab) {
      new PrefabInstantiator(new World(assets.types()), assets, this).load(prefab);
    }
    Object whole = assets.internals().get(ref.path());
    for (Object part :
        whole instanceof AssetBundle bundle ? bundle.parts().values() : List.of(whole)) {
      if (part instanceof Texture texture) {
        decode(texture);
      }
    }
    // A data asset keeps no list of its references, so it is read again for them.
    if (asset.getClass().isAnnotationPresent(DataAsset.class)
        && !(assets.loaders().of(ref.path()) instanceof FileLoader)) {
      new DataFile(ref.path(), assets.types(), this)
          .read(
              JsonReader.read(ref.path(), assets.read(ref.path()), comment -> {}),
              asset.getClass());
    }
  }

  /** A damaged image is drawn as missing in the project too, so it is no fault of the export. */
  private void decode(Texture texture) {
    try {
      texture.image().decode(4, ByteBuffer::remaining);
    } catch (LoadException e) {
      onWarning.accept(e.problem());
    }
  }

  @Override
  public void error(LoadException fault) {
    faults.add(fault.problem());
  }

  @Override
  public void warn(Problem problem) {
    faults.add(problem);
  }

  @Override
  public void advise(Problem problem) {}

  @Override
  public void refersTo(AssetRef<?> asset, Function<String, Problem> here) {
    if (seen.add(asset)) {
      attempt(asset.path(), () -> plugins.load(asset, assets));
    }
  }
}
