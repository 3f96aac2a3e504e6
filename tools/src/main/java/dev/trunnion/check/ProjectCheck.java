package dev.trunnion.check;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.asset.internal.AssetLoaders;
import dev.trunnion.asset.internal.AssetPaths;
import dev.trunnion.asset.internal.LoadDiagnostics;
import dev.trunnion.format.internal.DataFile;
import dev.trunnion.format.internal.DataLoader;
import dev.trunnion.format.internal.JsonReader;
import dev.trunnion.model.Material;
import dev.trunnion.model.Shader;
import dev.trunnion.model.internal.ImportSettings;
import dev.trunnion.player.internal.Project;
import dev.trunnion.player.internal.ProjectSettings;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.prefab.internal.load.PrefabInstantiator;
import dev.trunnion.render.Environment;
import dev.trunnion.scene.Plugin;
import dev.trunnion.scene.internal.BuiltInPlugin;
import dev.trunnion.scene.internal.SchemaValidator;
import dev.trunnion.schema.Value;
import dev.trunnion.workspace.FileKind;
import dev.trunnion.workspace.Workspace;
import dev.trunnion.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Validates a project: runs the normal loaders, but collects errors instead of stopping at the
 * first. No behaviour runs.
 */
public final class ProjectCheck {
  /**
   * What was found, in the order of files and lines.
   *
   * @param faults what does not load, or loads and has no effect
   * @param notes what works, but may not be meant
   * @param filesUsed the files that were read or looked for
   */
  public record Report(
      int files, List<Problem> faults, List<Problem> notes, Set<String> filesUsed) {}

  /** Is told how far a check has come. */
  @FunctionalInterface
  public interface Progress {
    void reached(int done, int total);
  }

  private final Workspace workspace;
  private final ProblemSet faults = new ProblemSet();
  private final ProblemSet notes = new ProblemSet();
  private final Map<AssetRef<?>, Optional<Problem>> tried = new HashMap<>();
  private final Deque<String> pending = new ArrayDeque<>();
  private final Set<String> seen = new HashSet<>();
  private final Map<String, AssetRef<Shader>> shadersByMaterial = new LinkedHashMap<>();
  private final Assets assets;
  private final LoadDiagnostics diagnostics = new Collector();

  private ProjectCheck(Workspace workspace) {
    this.workspace = workspace;
    assets = workspace.assets(notes::add);
  }

  /** Checks a file, or all in a folder, and whatever they refer to. */
  public static Report run(Workspace workspace, Path target, Progress progress) throws IOException {
    return new ProjectCheck(workspace)
        .check(workspace.pathOf(target), Files.isDirectory(target), progress);
  }

  private Report check(String target, boolean isFolder, Progress progress) throws IOException {
    if (target.isEmpty() || target.equals(Project.SETTINGS_FILE)) {
      List<String> files = workspace.files();
      files.forEach(this::enqueueFound);
      PortableNames.invalidOnWindows(files).forEach(notes::add);
      PortableNames.differingOnlyInCase(files).forEach(notes::add);
    } else if (isFolder) {
      workspace.files().stream()
          .filter(file -> file.startsWith(target + "/"))
          .forEach(this::enqueueFound);
    } else {
      enqueue(target);
    }
    if (pending.isEmpty() && !isFolder) {
      faults.add(
          new Problem(
              target,
              assets
                  .loaders()
                  .refusalOf(
                      target,
                      "this is no kind of file that a game loads; check its ending, or convert it to a format that works: ",
                      Object.class)));
    }

    skipOversized();
    List<Problem> unloadable = new ArrayList<>();
    while (!pending.isEmpty()) {
      progress.reached(seen.size() - pending.size(), seen.size());
      String file = pending.remove();
      try {
        check(file);
      } catch (LoadException e) {
        if (FileKind.isOptional(file, assets) && !file.equals(target)) {
          unloadable.add(e.problem());
        } else {
          faults.add(e.problem());
        }
      }
    }
    // Where a file refers to one of these, that is a fault, and has been reported there.
    unloadable.stream()
        .filter(problem -> !tried.containsValue(Optional.of(problem)))
        .forEach(notes::add);
    for (Plugin plugin : workspace.plugins.all()) {
      if (plugin instanceof BuiltInPlugin builtIn) {
        builtIn.checkFiles(seen, assets, diagnostics);
      }
    }
    ShaderCheck.run(workspace, shadersByMaterial, faults, notes);
    notes.removeAll(faults);
    return new Report(
        seen.size(), faults.inOrder(), notes.inOrder(), assets.internals().filesAskedFor());
  }

  /**
   * Refuses scenes that expand past the limits, before anything is built. The prefabs that they are
   * made of may be within the limits and still fill the heap, so those wait for the next check.
   */
  private void skipOversized() {
    Set<String> skipped = new HashSet<>();
    for (String file : pending) {
      try {
        if (FileKind.of(file, assets) == FileKind.SCENE) {
          skipped.addAll(
              PrefabInstantiator.prefabsOverLimit(
                  assets.get(Prefab.ref(file)), assets, faults::add));
        }
      } catch (LoadException e) {
        faults.add(e.problem());
        skipped.add(file);
      }
    }
    pending.removeAll(skipped);
  }

  /**
   * Another tool's file may be named like a data asset, and is checked only if it is used as one.
   */
  private void enqueueFound(String file) {
    if (FileKind.of(file, assets) != FileKind.DATA || DataLoader.isDataAsset(file, assets)) {
      enqueue(file);
    }
  }

  private void enqueue(String file) {
    FileKind kind = FileKind.of(file, assets);
    boolean known =
        kind == FileKind.DATA ? FileKind.classOf(file, assets) != null : kind != FileKind.OTHER;
    if (known && seen.add(AssetPaths.normalise(file))) {
      pending.add(file);
    }
  }

  private void check(String file) {
    FileKind kind = FileKind.of(file, assets);
    Class<?> data = FileKind.classOf(file, assets);
    if (kind == FileKind.IMPORT_SETTINGS
        && !ImportSettings.isOfFolder(file)
        && !assets.exists(FileKind.modelOf(file))) {
      faults.add(
          new Problem(
              file,
              "there is no "
                  + FileKind.modelOf(file)
                  + "; keep these settings beside their model or picture, under its name"));
    }
    if (data != null) {
      Value document = JsonReader.read(file, assets.read(file), comment -> {});
      Object read = new DataFile(file, workspace.types, diagnostics).read(document, data);
      if (read instanceof ProjectSettings settings) {
        checkSettings(settings, document);
      } else if (read instanceof Material material) {
        shadersByMaterial.compute(file, (same, absent) -> material.shader());
        noteUnusedFields(file, material, document);
      }
    } else if (kind == FileKind.SCENE) {
      checkScene(file);
    } else {
      AssetLoaders.guarded(file, () -> assets.get(new AssetRef<>(Object.class, file)));
      checkReferences(file);
    }
  }

  private void noteUnusedFields(String file, Material material, Value document) {
    SchemaValidator.onData(
            material, workspace.types.schemaOf(Material.class), () -> workspace.types)
        .forEach(
            (field, note) -> {
              Value place = document.asMap().getOrDefault(field, document);
              notes.add(new Problem(file, place.line(), place.column(), "", note));
            });
  }

  private void checkReferences(String file) {
    if (FileKind.mayHaveReferences(file, assets)) {
      for (String named :
          AssetLoaders.guarded(
              file,
              () ->
                  requireNonNull(assets.loaders().of(file)).references(file, assets.read(file)))) {
        if (assets.exists(named)) {
          enqueue(named);
        } else {
          faults.add(new Problem(file, "this names " + named + ", but there is no such file"));
        }
      }
    }
  }

  private void checkSettings(ProjectSettings settings, Value document) {
    if (document.get("startScene") == null) {
      diagnostics.refersTo(
          settings.startScene(),
          message ->
              new Problem(
                  Project.SETTINGS_FILE, document, "", "with no startScene given: " + message));
    }
    workspace.pluginFaults.forEach(fault -> diagnostics.warn(fault.problem()));
  }

  private void checkScene(String file) {
    World world = new World(workspace.types);
    Prefab prefab = assets.get(Prefab.ref(file));
    int roots = new PrefabInstantiator(world, assets, diagnostics).load(prefab).size();
    SceneValidator.report(prefab, world, workspace.plugins.all(), assets, diagnostics);
    new PostProcessingCheck(prefab, assets, diagnostics).run(world.settings(Environment.class));
    checkDefaults(file, world);
    if (roots != 1 && file.toLowerCase(Locale.ROOT).endsWith(".prefab.json")) {
      faults.add(
          new Problem(
              file,
              "this has "
                  + roots
                  + " roots, so it cannot be instantiated; a prefab needs one, with all else below it"));
    }
  }

  private void checkDefaults(String file, World world) {
    try {
      DefaultReferences.find(
          world,
          (object, asset) -> {
            if (!tried.containsKey(asset)) {
              diagnostics.refersTo(
                  asset,
                  message ->
                      new Problem(
                          file,
                          Value.NULL,
                          object.path(),
                          "by a default in its script: " + message));
            }
          });
    } catch (IllegalStateException unsavable) {
      notes.add(new Problem(file, String.valueOf(unsavable.getMessage())));
    }
  }

  private Optional<Problem> tryLoading(AssetRef<?> asset) {
    try {
      workspace.plugins.load(asset, assets);
      return Optional.empty();
    } catch (LoadException e) {
      return Optional.of(e.problem());
    }
  }

  private final class Collector implements LoadDiagnostics {
    @Override
    public void error(LoadException fault) {
      faults.add(fault.problem());
    }

    @Override
    public void warn(Problem problem) {
      // With no classes, each of the game's types would be reported as unknown.
      if (workspace.hasClasses()) {
        faults.add(problem);
      }
    }

    @Override
    public void advise(Problem problem) {
      notes.add(problem);
    }

    @Override
    public void refersTo(AssetRef<?> asset, Function<String, Problem> here) {
      if (assets.exists(asset.path())) {
        enqueue(asset.path());
      }
      tried
          .computeIfAbsent(asset, ProjectCheck.this::tryLoading)
          .ifPresent(
              problem -> faults.add(problem.line() > 0 ? problem : here.apply(problem.toString())));
    }
  }
}
