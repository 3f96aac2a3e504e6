package dev.trunnion.reload;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.internal.AssetPaths;
import dev.trunnion.compile.CompileException;
import dev.trunnion.compile.ScriptCompiler;
import dev.trunnion.compile.ScriptLoader;
import dev.trunnion.player.internal.Project;
import dev.trunnion.scene.Scene;
import dev.trunnion.scene.internal.Reloading;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps a playing scene up to date with its project's scripts and assets. */
public final class HotReload implements AutoCloseable {
  private static final long MILLIS_BETWEEN_LOOKS = 120;

  /**
   * The compiler's first run is slow, so it is got over with; but not by a run that is soon over.
   */
  private static final int LOOKS_BEFORE_WARM_UP = 8;

  private final Path root;
  private final @Nullable ScriptCompiler compiler;
  private final Consumer<String> messages;
  private final FileWatch sources;
  private final FileWatch assets;
  private final Queue<Consumer<Scene>> ready = new ConcurrentLinkedQueue<>();
  private @Nullable ScriptLoader classes;

  private volatile boolean closed;

  /**
   * Compiles a project's scripts, if it is to have any, and notes how its files are now.
   *
   * @param messages hears what was reloaded and what went wrong, on the scene's thread
   * @throws CompileException if the scripts do not compile
   */
  public HotReload(Path root, boolean withScripts, Consumer<String> messages) throws IOException {
    this.root = root;
    this.messages = messages;
    sources = new FileWatch(root);
    assets = new FileWatch(root);
    compiler = withScripts ? new ScriptCompiler(root) : null;
    if (compiler != null) {
      sources.look(sourcesOf(compiler), false);
      classes = compiler.load(messages);
    }
  }

  /** Returns the classes in use. Whoever keeps this keeps them from being collected. */
  public ClassLoader classes() {
    return classes != null ? classes : HotReload.class.getClassLoader();
  }

  /** Starts watching the scripts, and the files that a scene's assets are asked for. */
  public void watch(Scene scene) {
    Set<String> files = scene.assets().internals().filesAskedFor();
    Thread watcher = new Thread(() -> watchUntilClosed(files), "Trunnion hot reload");
    watcher.setDaemon(true);
    watcher.start();
  }

  /** Takes up whatever is ready, and returns whether there was any. Call it between frames. */
  public boolean update(Scene scene) {
    boolean any = !ready.isEmpty();
    for (Consumer<Scene> work = ready.poll(); work != null; work = ready.poll()) {
      work.accept(scene);
    }
    return any;
  }

  @Override
  public void close() {
    closed = true;
  }

  private void watchUntilClosed(Set<String> files) {
    try {
      for (int looks = 1; !closed; looks++) {
        Thread.sleep(MILLIS_BETWEEN_LOOKS);
        look(files);
        if (looks == LOOKS_BEFORE_WARM_UP && compiler != null) {
          compiler.warmUp();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Scripts come first, since a file may have been changed to use what they add. */
  void look(Collection<String> files) {
    if (compiler != null && !sources.look(sourcesOf(compiler), true).isEmpty()) {
      compile(compiler);
    }
    Set<String> changed = assets.look(files, false);
    if (!changed.isEmpty()) {
      ready.add(scene -> reload(scene, changed));
    }
  }

  private void compile(ScriptCompiler scripts) {
    try {
      ScriptLoader next = scripts.load(warnings -> ready.add(scene -> messages.accept(warnings)));
      ready.add(scene -> swap(scene, next));
    } catch (IOException | RuntimeException e) {
      ready.add(scene -> refuse(e));
    }
  }

  private void swap(Scene scene, ScriptLoader next) {
    ScriptLoader old = requireNonNull(classes);
    if (next.isSameAs(old)) {
      messages.accept("The scripts compile to the code that is running.");
      return;
    }
    Set<String> notices = new LinkedHashSet<>();
    try {
      Reloading.of(scene).swapCode(new Migration(old, next, notices::add));
    } catch (Reloading.Refusal e) {
      refuse(e);
      return;
    }
    classes = next;
    messages.accept("Reloaded the scripts.");
    notices.forEach(notice -> messages.accept("note: " + notice));
  }

  private void refuse(Exception cause) {
    messages.accept(
        Objects.requireNonNullElse(cause.getMessage(), cause) + "\nThe old code runs on.");
  }

  private void reload(Scene scene, Set<String> files) {
    if (files.contains(Project.SETTINGS_FILE)) {
      messages.accept(
          "note: "
              + Project.SETTINGS_FILE
              + " is read only at the start; restart to use its changes");
    }
    List<String> others =
        files.stream().filter(file -> !file.equals(Project.SETTINGS_FILE)).toList();
    if (!others.isEmpty() && Reloading.of(scene).reloadFiles(others)) {
      messages.accept("Reloaded " + String.join(", ", others) + ".");
    }
  }

  private List<String> sourcesOf(ScriptCompiler scripts) {
    try {
      return scripts.sources().stream().map(file -> AssetPaths.of(root, file)).toList();
    } catch (IOException | UncheckedIOException vanishedMeanwhile) {
      // The files that are known are still looked at, and the next look lists them again.
      return List.of();
    }
  }
}
