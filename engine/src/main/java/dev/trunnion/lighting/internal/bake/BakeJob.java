package dev.trunnion.lighting.internal.bake;

import dev.trunnion.internal.concurrent.ParallelFor;
import dev.trunnion.lighting.internal.data.Bake;
import dev.trunnion.lighting.internal.data.BakedLighting;
import dev.trunnion.lighting.internal.data.ReflectionMap;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One bake, on all of the processor's threads. Any thread may watch it, or cancel it. */
public final class BakeJob {
  private final StaticScene scene;
  private final ParallelFor threads = new ParallelFor();
  private final AtomicInteger done = new AtomicInteger();
  private final int total;
  private volatile boolean isCancelled;
  private Runnable onProgress = () -> {};

  /** Throws an {@link IllegalStateException} with the scene's refusal, if it has one. */
  public BakeJob(StaticScene scene) {
    String refusal = scene.refusal();
    if (refusal != null) {
      throw new IllegalStateException(refusal);
    }
    this.scene = scene;
    // A row of a reflection takes about as long as a probe.
    total =
        (int) scene.probeCount()
            + scene.reflections.stream().mapToInt(StaticScene.Reflection::size).sum();
    setThreadCount(Runtime.getRuntime().availableProcessors());
  }

  public BakeJob setThreadCount(int count) {
    threads.setThreadCount(count);
    return this;
  }

  /** Sets what the thread that runs this does whenever it has come further. */
  public void onProgress(Runnable action) {
    onProgress = action;
  }

  /** Returns how far it has come, from 0 to 1. */
  public double progress() {
    return (double) done.get() / Math.max(total, 1);
  }

  /** Has {@link #run} throw a {@link CancellationException} soon. */
  public void cancel() {
    isCancelled = true;
  }

  /** Bakes. The results are in the order of the scene's volumes and reflection probes. */
  public BakedLighting run() {
    List<VolumeBaker> volumes = scene.volumes.stream().map(VolumeBaker::new).toList();
    List<ReflectionBaker> reflections =
        scene.reflections.stream().map(probe -> new ReflectionBaker(probe, volumes)).toList();
    BakedLighting result =
        new BakedLighting(
            scene.fingerprint(),
            volumes.stream().map(volume -> volume.grid).toList(),
            reflections.stream().map(probe -> probe.map).toList());
    Stream.<Bake>concat(result.grids().stream(), result.reflections().stream())
        .findFirst()
        .ifPresent(
            first -> trace(new TracedScene(scene, first.box().centre()), volumes, reflections));
    return result;
  }

  private void trace(
      TracedScene traced, List<VolumeBaker> volumes, List<ReflectionBaker> reflections) {
    List<PathTracer> tracers =
        Stream.generate(() -> new PathTracer(traced)).limit(threads.threadCount()).toList();
    for (VolumeBaker volume : volumes) {
      int probes = volume.grid.probeCount();
      forEach(probes, 1, (probe, worker) -> volume.trace(probe, tracers.get(worker)));
      forEach(probes, 0, (probe, worker) -> volume.denoise(probe, tracers.get(worker)));
      forEach(probes, 0, (probe, worker) -> volume.dilate(probe));
    }
    for (ReflectionBaker probe : reflections) {
      forEach(probe.map.size, 1, (row, worker) -> probe.traceRow(row, tracers.get(worker)));
      IntStream.range(1, ReflectionMap.LEVELS)
          .forEach(
              level ->
                  forEach(
                      probe.map.size >> level, 0, (row, worker) -> probe.filterRow(level, row)));
    }
  }

  private void forEach(int parts, int progressOfEach, ParallelFor.Job job) {
    threads.run(
        parts,
        (part, worker) -> {
          if (!isCancelled) {
            job.run(part, worker);
            done.addAndGet(progressOfEach);
          }
          if (worker == 0) {
            onProgress.run();
          }
        });
    if (isCancelled) {
      throw new CancellationException();
    }
  }
}
