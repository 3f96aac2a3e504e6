package dev.trunnion.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.export.web.WebServer;
import dev.trunnion.replay.internal.RecordingReader;
import dev.trunnion.schema.Value;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Prints each example's download, start and frame time in Chromium, beside the JVM's. Only {@code
 * bench/web} runs it, and docs/performance.md has the method.
 */
@Tag("browser")
class WebBenchmark extends CommandTest {
  private static final int FRAMES = 3600;
  private static final int WARM_REPLAYS = 5;

  /** Each side replays for this long, and this often, before it counts as warm. */
  private static final long WARM_UP_NANOS = 12_000_000_000L;

  private static final int WARM_UP_REPLAYS = 4;

  /**
   * Keeps the module's entry point, so that a page can replay again with the code it has warmed.
   */
  private static final String KEEP_MAIN =
      """
      const instantiate = WebAssembly.instantiate;
      WebAssembly.instantiate = async (...given) => {
        const instance = await instantiate(...given);
        globalThis.main ??= instance.exports?.main;
        return instance;
      };
      """;

  /** One more replay on one side, which returns its milliseconds. */
  private interface Side {
    double replay() throws IOException;
  }

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {"cards", "character", "courtyard", "door", "hopper", "materials", "physics"})
  void measure(String example) throws IOException {
    Path project = WebExamplesTest.EXAMPLES.resolve(example);
    Path site = folder.resolve("site");
    succeed("export", project, "--target", "web", "--out", site);
    WebExamplesTest.recordPlay(project, FRAMES, recording());
    int frames = RecordingReader.read(recording(), warning -> {}).length();

    try (WebServer server = new WebServer(site, 0)) {
      System.out.printf(
          Locale.ROOT,
          "web %s: %.2f MB, first frame %s ms%n",
          example,
          Files.size(folder.resolve("site.zip")) / 1e6,
          millisToFirstFrame(server.address()));
      compare(server.address(), project, frames);
    }
  }

  private Path recording() {
    return folder.resolve("site/run.replay");
  }

  private static String millisToFirstFrame(URI page) throws IOException {
    try (Browser browser = new Browser(320, 180)) {
      browser.open(page);
      return browser.awaitData("started").get("started").asString();
    }
  }

  private void compare(URI page, Path project, int frames) throws IOException {
    try (ReplayJvm jvm = new ReplayJvm(project, recording(), frames);
        Browser browser = new Browser(320, 180)) {
      double coldOnJvm = jvm.replay();
      warmUp(jvm::replay);
      browser.preload(KEEP_MAIN);
      browser.open(page.resolve("?replay=run.replay&frames=" + frames));
      print("first replay", awaitStepMillis(browser) / frames, coldOnJvm / frames);
      Side inBrowser =
          () -> {
            browser.evaluate("delete document.documentElement.dataset.hash, main.value([])");
            return awaitStepMillis(browser);
          };
      warmUp(inBrowser);
      // They take turns, so that other work on the machine slows both.
      double bestInBrowser = Double.POSITIVE_INFINITY;
      double bestOnJvm = Double.POSITIVE_INFINITY;
      for (int replay = 0; replay < WARM_REPLAYS; replay++) {
        bestOnJvm = Math.min(bestOnJvm, jvm.replay());
        bestInBrowser = Math.min(bestInBrowser, inBrowser.replay());
      }
      print("warm", bestInBrowser / frames, bestOnJvm / frames);
    }
  }

  private static void warmUp(Side side) throws IOException {
    long start = System.nanoTime();
    for (int replay = 0;
        replay < WARM_UP_REPLAYS || System.nanoTime() - start < WARM_UP_NANOS;
        replay++) {
      side.replay();
    }
  }

  private static double awaitStepMillis(Browser browser) {
    Map<String, Value> outcome = browser.awaitData("hash");
    assertThat(outcome).doesNotContainKey("error");
    return Double.parseDouble(outcome.get("stepMillis").asString());
  }

  private static void print(String stage, double browser, double jvm) {
    System.out.printf(
        Locale.ROOT,
        "  %-12s a frame %.4f ms, on the JVM %.4f ms, ratio %.1f%n",
        stage,
        browser,
        jvm,
        browser / jvm);
  }
}
