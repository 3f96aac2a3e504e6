package dev.trunnion.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.export.web.WebServer;
import dev.trunnion.replay.internal.RecordingReader;
import dev.trunnion.schema.Value;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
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
  private static final int FIRST_FRAMES = 300;
  private static final int ROUNDS = 3;
  private static final int WARM_UP_REPLAYS = 6;
  private static final int WARM_REPLAYS = 3;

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

  /** A frame's mean milliseconds in one replay on each side. */
  private record Sample(double browser, double jvm) {}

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
      List<Sample> start = new ArrayList<>();
      List<Sample> cold = new ArrayList<>();
      List<Sample> warm = new ArrayList<>();
      for (int round = 0; round < ROUNDS; round++) {
        start.addAll(replayInTurns(server.address(), project, FIRST_FRAMES, 1));
        List<Sample> samples =
            replayInTurns(server.address(), project, frames, WARM_UP_REPLAYS + WARM_REPLAYS);
        cold.add(samples.get(0));
        warm.addAll(samples.subList(WARM_UP_REPLAYS, samples.size()));
      }
      print("first frames", start);
      print("first replay", cold);
      print("warm", warm);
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

  /** A new browser and a new JVM take turns, so that other work on the machine slows both. */
  private List<Sample> replayInTurns(URI page, Path project, int frames, int replays)
      throws IOException {
    List<Sample> samples = new ArrayList<>();
    try (ReplayJvm jvm = new ReplayJvm(project, recording(), frames);
        Browser browser = new Browser(320, 180)) {
      browser.preload(KEEP_MAIN);
      for (int replay = 0; replay < replays; replay++) {
        double onJvm = jvm.replay();
        if (replay == 0) {
          browser.open(page.resolve("?replay=run.replay&frames=" + frames));
        } else {
          browser.evaluate("delete document.documentElement.dataset.hash, main.value([])");
        }
        samples.add(new Sample(awaitStepMillis(browser) / frames, onJvm / frames));
      }
    }
    return samples;
  }

  private static double awaitStepMillis(Browser browser) {
    Map<String, Value> outcome = browser.awaitData("hash");
    assertThat(outcome).doesNotContainKey("error");
    return Double.parseDouble(outcome.get("stepMillis").asString());
  }

  private static void print(String stage, List<Sample> samples) {
    double browser = median(samples, Sample::browser);
    double jvm = median(samples, Sample::jvm);
    System.out.printf(
        Locale.ROOT,
        "  %-12s a frame %.4f ms, on the JVM %.4f ms, ratio %.1f%n",
        stage,
        browser,
        jvm,
        browser / jvm);
  }

  private static double median(List<Sample> samples, ToDoubleFunction<Sample> side) {
    return samples.stream().mapToDouble(side).sorted().toArray()[samples.size() / 2];
  }
}
