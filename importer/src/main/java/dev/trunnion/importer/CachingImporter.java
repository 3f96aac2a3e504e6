package dev.trunnion.importer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.asset.internal.AssetPaths;
import dev.trunnion.asset.internal.ImportedFile;
import dev.trunnion.asset.internal.Importer;
import dev.trunnion.format.internal.AtomicFile;
import dev.trunnion.importer.files.Conversion;
import dev.trunnion.importer.files.ImportException;
import dev.trunnion.importer.files.NearbyFiles;
import dev.trunnion.importer.map.MapImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The importer as the engine sees it: a cache in the project, in front of the worker process. */
public final class CachingImporter implements Importer {
  static final String FOLDER = "build/imported";

  private static final System.Logger LOG = System.getLogger(Importer.class.getName());
  private static final int TIMEOUT_SECONDS = 60;
  private static final String LFS_POINTER = "version https://git-lfs";

  private final Worker worker;

  public CachingImporter() {
    this(new Worker(TIMEOUT_SECONDS));
  }

  CachingImporter(Worker worker) {
    this.worker = worker;
  }

  @Override
  public ImportedFile importFile(Path root, String path, boolean withLods) {
    if (MapImporter.accepts(path)) {
      return MapImporter.importFile(root, path);
    }
    try {
      CacheEntry entry = entryFor(root, new Conversion(root, path, withLods));
      if (!entry.error().isEmpty()) {
        throw new ImportException(entry.error());
      }
      NearbyFiles nearby = new NearbyFiles(root, path);
      List<String> dependencies = new ArrayList<>();
      entry
          .inputs()
          .forEach(name -> dependencies.add(nearby.find(name).orElse(nearby.asWritten(name))));
      ImportedFile file =
          new ImportedFile(entry.contents(), entry.scale(), dependencies, entry.warnings());
      return SourceFormat.of(path) == SourceFormat.ASSIMP
          ? TextureLinker.link(file, path, nearby)
          : file;
    } catch (ImportException e) {
      throw new LoadException(new Problem(path, String.valueOf(e.getMessage())), e);
    } catch (IOException e) {
      throw new LoadException(new Problem(path, "cannot be imported: " + e.getMessage()), e);
    }
  }

  @Override
  public List<Path> filesOfMap(Path file) {
    return MapImporter.accepts(file.toString()) ? MapImporter.filesNamedBy(file) : List.of();
  }

  private CacheEntry entryFor(Path root, Conversion conversion) throws IOException {
    byte[] source = conversion.source;
    if (source.length == 0) {
      throw new ImportException("the file is empty; export it again");
    } else if (new String(source, 0, Math.min(source.length, 40), UTF_8).startsWith(LFS_POINTER)) {
      throw new ImportException("this is a pointer of Git LFS, and not the file; run git lfs pull");
    }
    // Each source has one entry, so that the cache does not grow as a file is edited.
    Path file =
        root.resolve(FOLDER).resolve(CacheEntry.hashOf(AssetPaths.normalise(conversion.path)));
    Optional<CacheEntry> cached = cached(file, conversion);
    if (cached.isPresent()) {
      return cached.get();
    }
    synchronized (worker) {
      // Another thread may have been importing the same file.
      CacheEntry entry = cached(file, conversion).orElse(null);
      if (entry == null) {
        LOG.log(System.Logger.Level.INFO, () -> PROGRESS + conversion.path);
        entry = worker.convert(root, conversion);
        store(entry, file);
      }
      return entry;
    }
  }

  private static Optional<CacheEntry> cached(Path file, Conversion conversion) throws IOException {
    return Files.isRegularFile(file)
        ? CacheEntry.fromBytes(Files.readAllBytes(file))
            .filter(entry -> entry.isCurrent(conversion))
        : Optional.empty();
  }

  private static void store(CacheEntry entry, Path file) {
    try {
      AtomicFile.write(file, entry.toBytes());
    } catch (IOException e) {
      LOG.log(System.Logger.Level.WARNING, () -> "The import is not cached: " + e.getMessage());
    }
  }
}
