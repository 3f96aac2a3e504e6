package dev.trunnion.web.browser;

import static java.util.Objects.requireNonNullElse;

import dev.trunnion.asset.LoadException;
import dev.trunnion.audio.internal.AudioOutput;
import dev.trunnion.gpu.internal.GraphicsException;
import dev.trunnion.player.internal.GameLauncher;
import dev.trunnion.player.internal.GameLoop;
import dev.trunnion.player.internal.GameSession;
import dev.trunnion.preferences.Preferences;
import dev.trunnion.replay.internal.Divergence;
import dev.trunnion.scene.Scene;
import dev.trunnion.scene.ScriptException;
import dev.trunnion.web.browser.page.ArchiveSource;
import dev.trunnion.web.browser.page.Page;
import dev.trunnion.web.browser.storage.SaveMirror;
import dev.trunnion.web.browser.window.CanvasContext;
import dev.trunnion.web.browser.window.CanvasWindow;
import dev.trunnion.web.jdk.GameClasses;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A game's entry point in a browser, and what it does in each of the page's frames. */
public final class WebGame {
  /** How long an unattended run keeps the page from answering. */
  private static final long SLICE_NANOS = 100_000_000;

  private static final double STORE_EVERY_MILLIS = 250;

  /** A frame that is due this soon is taken now, since the screen's next is much later. */
  private static final double CAP_TOLERANCE_MILLIS = 2;

  private final Page page;
  private final RunParameters parameters;
  private final @Nullable SaveMirror saves;
  private final GameSession session;
  private final GameLoop loop;
  private final CanvasWindow window;
  private final AudioOutput audio;
  private final Set<String> reported = new HashSet<>();
  private double lastFrame = Double.NaN;
  private double nextFrame;
  private double lastStored;
  private long stepNanos;

  private WebGame(Page page) throws IOException {
    this.page = page;
    parameters = RunParameters.of(page);
    saves = parameters.isLive() ? new SaveMirror(page) : null;
    CanvasContext context = new CanvasContext(page);
    session = start();
    loop = new GameLoop(session, false);
    if (parameters.frames() == null) {
      session.scene.loading().useExecutor(Runnable::run);
    }
    loop.drawWith(context);
    window = new CanvasWindow(page, session.scene, parameters.isLive());
    audio = new AudioOutput(session.scene, page::warn);
    CanvasWindow.onHidden(this::suspend);
  }

  public static void main(String[] arguments) {
    Page page = Page.current();
    // The engine names its system by these, as in a recording.
    System.setProperty("os.name", "Web");
    System.setProperty("os.arch", "wasm");
    try {
      page.run(new WebGame(page)::frame);
    } catch (IOException | RuntimeException | Error e) {
      page.fail(describe(e));
    }
  }

  private GameSession start() throws IOException {
    GameLauncher launcher =
        new GameLauncher(
            new ArchiveSource(), parameters.replay(), warning -> page.warn(warning.toString()));
    if (parameters.isLive()) {
      launcher.setMonitor(CanvasWindow.monitor());
      launcher.setSystemLanguage(CanvasWindow.language());
      launcher.setKeyboardLayout(CanvasWindow.keyboardLayout(page));
    }
    return launcher.start(
        Scene.builder().onScriptError(this::report),
        new GameLauncher.Options(
            parameters.seed(), null, saves == null ? null : saves.folder, null),
        new GameClasses(),
        List.of(Scene::timePhasesOnDemand));
  }

  /** A system may throw in every frame. */
  private void report(ScriptException error) {
    String message = String.valueOf(error.getMessage());
    if (reported.add(message)) {
      page.report(message);
      StringWriter trace = new StringWriter();
      requireNonNullElse(error.getCause(), error).printStackTrace(new PrintWriter(trace));
      page.warn(trace.toString());
    }
  }

  private boolean frame(double millis) {
    try {
      long count = requireNonNullElse(parameters.frames(), Long.MAX_VALUE);
      window.poll();
      if (parameters.frames() != null) {
        playSlice(count);
      } else if (millis + CAP_TOLERANCE_MILLIS >= nextFrame) {
        playInTime(millis);
      }
      if (loop.shouldContinue(count)) {
        return true;
      }
      end();
    } catch (RuntimeException | Error e) {
      audio.close();
      window.close();
      page.fail(describe(e));
    }
    return false;
  }

  private void playInTime(double millis) {
    double seconds = Double.isNaN(lastFrame) ? GameLoop.FRAME_SECONDS : (millis - lastFrame) / 1000;
    lastFrame = millis;
    nextFrame = window.frameCap() == 0 ? 0 : Math.max(nextFrame + 1000 / window.frameCap(), millis);
    loop.advance(window, seconds, Long.MAX_VALUE);
    audio.update();
    loop.present(window);
    if (saves != null && millis - lastStored > STORE_EVERY_MILLIS) {
      lastStored = millis;
      saves.update();
    }
  }

  private void playSlice(long count) {
    long start = System.nanoTime();
    while (loop.shouldContinue(count) && System.nanoTime() - start < SLICE_NANOS) {
      loop.play(session.scene.clock().frame() + 1);
      stepNanos += (long) (session.scene.frameMilliseconds() * 1e6);
    }
  }

  private void end() {
    audio.close();
    window.close();
    Divergence divergence = session.divergence();
    if (divergence != null) {
      page.fail("The replay differs from its recording: " + divergence);
    } else if (saves == null) {
      loop.present(window);
      String hash = Long.toHexString(session.worldHash());
      page.finish(
          "0".repeat(16 - hash.length()) + hash,
          (double) session.scene.clock().frame(),
          stepNanos / 1e6);
    } else {
      loop.close();
      saves.update();
      page.quit();
    }
  }

  private void suspend() {
    lastFrame = Double.NaN;
    audio.pause();
    if (saves != null) {
      session.scene.api(Preferences.class).write();
      saves.update();
    }
  }

  /** The engine's own exceptions are written for people; any other needs its class. */
  private static String describe(Throwable fault) {
    boolean isWorded =
        fault instanceof LoadException
            || fault instanceof GraphicsException
            || fault instanceof ScriptException
            || fault instanceof IllegalArgumentException;
    return isWorded && fault.getMessage() != null ? fault.getMessage() : fault.toString();
  }
}
