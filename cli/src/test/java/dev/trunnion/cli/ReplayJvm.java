package dev.trunnion.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trunnion.compile.ScriptCompiler;
import dev.trunnion.player.Game;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;

/** A new JVM that replays the start of a recording whenever it is asked to, and times it. */
final class ReplayJvm implements AutoCloseable {
  private final Process process;

  ReplayJvm(Path project, Path recording, int frames) throws IOException {
    process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                ReplayJvm.class.getName(),
                project.toString(),
                recording.toString(),
                String.valueOf(frames))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
  }

  /** Returns the milliseconds that the frames' phases take in one more replay. */
  double replay() throws IOException {
    process.outputWriter().newLine();
    process.outputWriter().flush();
    return Double.parseDouble(process.inputReader().readLine());
  }

  @Override
  public void close() {
    process.destroy();
  }

  public static void main(String[] arguments) throws IOException {
    Path project = Path.of(arguments[0]);
    Path recording = Path.of(arguments[1]);
    int frames = Integer.parseInt(arguments[2]);
    ClassLoader classes = new ScriptCompiler(project).load(warnings -> {});
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    while (requests.readLine() != null) {
      try (Game game = Game.builder(project).classLoader(classes).replay(recording).headless()) {
        System.out.println(millisOf(game, frames));
      }
    }
  }

  private static double millisOf(Game game, int frames) {
    double millis = 0;
    for (int frame = 0; frame < frames; frame++) {
      game.step(1);
      millis += game.scene().frameMilliseconds();
    }
    return millis;
  }
}
