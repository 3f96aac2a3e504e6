package dev.trunnion.asset.internal;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.AssetBundle;
import dev.trunnion.asset.AssetLoader;
import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.DataAsset;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.schema.Schema;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The storage behind {@link Assets}: the loaded assets, the files that each depends on (for hot
 * reload), and the warnings given so far.
 */
public final class AssetCache {
  private record Entry(Object asset, Set<String> sources) {}

  private final Assets assets;

  /** Synchronised for the look-ups of forks. Only this cache's own thread changes or lists it. */
  private final Map<String, Entry> entries = Collections.synchronizedMap(new LinkedHashMap<>());

  private final Set<Problem> warned = new HashSet<>();
  private final Set<String> lookedFor = new HashSet<>();
  private final Set<String> filesAskedFor = Collections.newSetFromMap(new ConcurrentHashMap<>());

  /** The sources of each load in progress, since a loader may ask for another asset. */
  private final Deque<Set<String>> loading = new ArrayDeque<>();

  /** Changed files whose reload failed, to be tried again. */
  private final Set<String> dirtyFiles = new HashSet<>();

  private final Function<String, Object> loader;
  private final Function<String, String> redirect;

  /** What {@link #follow} has answered since the files last changed. */
  private final Map<String, String> followed = new HashMap<>();

  private AssetMoves moves = AssetMoves.NONE;
  private @Nullable AssetCache parent;
  private @Nullable String wantedFromParent;
  private long revision;
  private long releases;
  private long reloads;

  public AssetCache(Assets assets, Function<String, Object> loader) {
    this.assets = assets;
    this.loader = loader;
    redirect = path -> moves.follow(path, assets::exists);
  }

  /** Returns the asset or bundle of a file, loading it on first use. */
  public Object get(String file) {
    Entry entry = find(file);
    if (entry == null) {
      requireLoadableHere(file);
      Set<String> sources = new HashSet<>();
      loading.push(sources);
      try {
        entry = new Entry(loader.apply(file), sources);
      } catch (OutOfMemoryError e) {
        throw OutOfMemory.whileLoading(file, e);
      } finally {
        loading.pop();
      }
      entries.put(file, entry);
    }
    if (!loading.isEmpty()) {
      loading.element().addAll(entry.sources());
    }
    return entry.asset();
  }

  /** Returns an asset, or null if there is no reference or, with a warning, if it does not load. */
  public <T> @Nullable T getOrWarn(@Nullable AssetRef<T> ref) {
    try {
      return ref == null ? null : assets.get(ref);
    } catch (LoadException e) {
      assets.warn(e.problem());
      return null;
    } catch (RuntimeException e) {
      assets.warn(new Problem(String.valueOf(ref), "its loader threw " + e));
      return null;
    }
  }

  public AssetMoves moves() {
    return moves;
  }

  /** Sets the redirects from moved files' old paths. */
  public void setMoves(AssetMoves moves) {
    this.moves = moves;
    followed.clear();
  }

  /** Returns the present path of an asset that may have been moved. */
  public String follow(String path) {
    return moves.isEmpty() || has(path) ? path : followed.computeIfAbsent(path, redirect);
  }

  public boolean has(String path) {
    return find(path) != null;
  }

  /** Returns whether an asset has a file, as one that was made in code has not. */
  public boolean hasFile(String path) {
    String file = fileOf(path);
    Entry loaded = find(file);
    return (loaded != null && !loaded.sources().isEmpty()) || assets.exists(file);
  }

  /** Returns the name under which the asset of a path is cached, or would be. */
  public String fileOf(String path) {
    return fileOfFollowed(follow(new AssetRef<>(Object.class, path).path()));
  }

  /** As {@link #fileOf}, for a path that {@link #follow} has returned. */
  public String fileOfFollowed(String path) {
    int part = path.indexOf('#');
    if (part < 0 || has(path)) {
      return path;
    }
    // Asking each loader is slow, and a level asks for the parts of loaded models by the thousand.
    String file = path.substring(0, part);
    Entry loaded = find(file);
    return loaded != null && loaded.asset() instanceof AssetBundle && !loaded.sources().isEmpty()
        ? file
        : assets.loaders().fileOf(path);
  }

  /** Makes this the cache of a {@linkplain Assets#fork fork}. */
  public void setParent(AssetCache parent) {
    this.parent = parent;
    moves = parent.moves;
  }

  /** Returns the first file that this fork could not load, since its loader is not thread-safe. */
  public @Nullable String wantedFromParent() {
    return wantedFromParent;
  }

  /** Takes over what a fork has loaded, but for the files that were loaded here meanwhile. */
  public void merge(AssetCache fork) {
    fork.entries.forEach(entries::putIfAbsent);
  }

  /**
   * Forgets the assets of all files but some. Data assets stay, since scripts may have changed
   * them, and so do those that no file could give again.
   */
  public void retainAll(Set<String> files) {
    Set<String> kept = new HashSet<>(files);
    files.forEach(file -> kept.addAll(requireNonNull(entries.get(file)).sources()));
    entries
        .entrySet()
        .removeIf(
            each ->
                !kept.contains(each.getKey())
                    && !each.getValue().sources().isEmpty()
                    && !each.getValue().asset().getClass().isAnnotationPresent(DataAsset.class));
    releases++;
    revision++;
  }

  public void put(String name, Object asset) {
    entries.put(name, new Entry(asset, Set.of()));
    revision++;
  }

  /** Forgets an asset, or the file that it is a part of. */
  public void remove(String path) {
    entries.keySet().removeIf(file -> path.equals(file) || path.startsWith(file + "#"));
    releases++;
    revision++;
  }

  /** Records that a file was read or looked for, so that a change to it can be noticed. */
  public void trackFile(String file) {
    String path = AssetPaths.normalise(file);
    (parent != null ? parent : this).filesAskedFor.add(path);
    if (!loading.isEmpty()) {
      loading.element().add(path);
    }
  }

  /** Returns a live view of the files that were read or looked for. Any thread may use it. */
  public Set<String> filesAskedFor() {
    return Collections.unmodifiableSet(filesAskedFor);
  }

  /** Records a problem as reported, and returns false if it already was. */
  public boolean markReported(Problem problem) {
    return warned.add(problem);
  }

  /** Warns at the first mention of an asset that has no file. One that has is not loaded yet. */
  public void warnIfMissing(AssetRef<?> ref, Function<String, Problem> here) {
    if (lookedFor.add(ref.path())
        && !has(ref.path())
        && !assets.exists(ref.path().split("#", 2)[0])) {
      try {
        assets.get(ref);
      } catch (LoadException e) {
        // Whoever needs the asset later meets this same problem, which is then not reported again.
        if (markReported(e.problem())) {
          assets.warn(here.apply(e.problem().toString()));
        }
      }
    }
  }

  /**
   * Returns a number that rises whenever an asset is replaced or forgotten. What was got before may
   * then be out of date.
   */
  public long revision() {
    return revision;
  }

  /** Returns a number that rises whenever an asset is unloaded or reloaded. */
  public long releases() {
    return releases;
  }

  /** Returns a number that rises with each hot reload, of files or of code. */
  public long reloads() {
    return reloads;
  }

  /** Returns the assets that a {@link #reload} of some files would replace. */
  public List<Object> assetsFrom(Collection<String> files) {
    Set<String> changed = new HashSet<>(dirtyFiles);
    files.forEach(file -> changed.add(AssetPaths.normalise(file)));
    return entries.values().stream()
        .filter(entry -> !Collections.disjoint(entry.sources(), changed))
        .map(Entry::asset)
        .toList();
  }

  /**
   * Loads again what was made from some files, and returns whether that worked. If it or {@code
   * trial} finds an error, that is reported, the old assets stay, and the next call tries again.
   */
  public boolean reload(Collection<String> files, Runnable trial) {
    reloads++;
    followed.clear();
    assets.loaders().forget(files);
    files.forEach(file -> dirtyFiles.add(AssetPaths.normalise(file)));
    Map<String, Entry> before = new LinkedHashMap<>(entries);
    entries.values().removeIf(entry -> !Collections.disjoint(entry.sources(), dirtyFiles));
    List<String> stale =
        before.keySet().stream().filter(file -> !entries.containsKey(file)).toList();
    warned.removeIf(problem -> dirtyFiles.contains(AssetPaths.normalise(problem.file())));
    try {
      stale.forEach(file -> AssetLoaders.guarded(file, () -> get(file)));
      trial.run();
    } catch (LoadException e) {
      entries.clear();
      entries.putAll(before);
      Problem error = e.problem();
      Problem notice = error.withMessage(error.message() + "; the old version stays in use");
      warned.remove(notice);
      assets.warn(notice);
      return false;
    }
    stale.forEach(file -> keepIdentity(file, requireNonNull(before.get(file)).asset()));
    dirtyFiles.clear();
    releases++;
    revision++;
    return true;
  }

  /** Stops retrying the files whose last {@link #reload} failed. */
  public void keepOldVersions() {
    dirtyFiles.clear();
  }

  /** Forgets what was made from a file that is gone. */
  public void forget(String file) {
    assets.loaders().forget(List.of(file));
    entries.values().removeIf(entry -> entry.sources().contains(AssetPaths.normalise(file)));
    releases++;
    revision++;
  }

  /** Shares another cache's meshes, images and prefabs. Data assets can be changed, so are not. */
  public void shareImmutable(AssetCache other) {
    other.entries.forEach(
        (file, entry) -> {
          if (!holdsData(entry.asset())) {
            entries.put(file, entry);
            filesAskedFor.addAll(entry.sources());
          }
        });
  }

  /** Replaces each asset by what a function makes of it, and forgets those that it makes null. */
  public void replaceAll(Function<Object, @Nullable Object> replacement) {
    reloads++;
    new LinkedHashMap<>(entries)
        .forEach(
            (file, entry) -> {
              Object next = replacement.apply(entry.asset());
              if (next == null) {
                entries.remove(file);
              } else {
                entries.put(file, new Entry(next, entry.sources()));
              }
            });
  }

  /** Returns the named parts of a file's asset, which has none unless it is a bundle. */
  public Map<String, Object> partsOf(String file) {
    return get(file) instanceof AssetBundle bundle ? bundle.parts() : Map.of();
  }

  private static boolean holdsData(Object asset) {
    return asset instanceof AssetBundle bundle
        ? bundle.parts().values().stream().anyMatch(AssetCache::holdsData)
        : asset.getClass().isAnnotationPresent(DataAsset.class);
  }

  private @Nullable Entry find(String file) {
    Entry own = entries.get(file);
    return own != null || parent == null ? own : parent.entries.get(file);
  }

  private void requireLoadableHere(String file) {
    AssetLoader fileLoader = parent == null ? null : assets.loaders().of(file);
    if (fileLoader != null && !fileLoader.isThreadSafe()) {
      wantedFromParent = wantedFromParent != null ? wantedFromParent : file;
      throw new LoadException(new Problem(file, "this can be loaded only on the game's thread"));
    }
  }

  /** Scripts hold on to data assets, so the new values go into the object that they have. */
  private void keepIdentity(String file, Object old) {
    Entry fresh = requireNonNull(entries.get(file));
    Class<?> type = old.getClass();
    if (type.isAnnotationPresent(DataAsset.class)
        && !type.isRecord()
        && type.isInstance(fresh.asset())) {
      copyFields(assets.types().schemaOf(type), fresh.asset(), old);
      entries.put(file, new Entry(old, fresh.sources()));
    }
  }

  private static <T> void copyFields(Schema<T> schema, Object from, Object to) {
    schema.copyFields(schema.type().cast(from), schema.type().cast(to));
  }
}
