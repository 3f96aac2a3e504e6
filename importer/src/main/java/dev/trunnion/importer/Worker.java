package dev.trunnion.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.trunnion.importer.files.Conversion;
import java.io.BufferedReader;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Runs conversions in a child process, one at a time. The process serves many files, since it takes
 * longer to start than most take to convert.
 */
final class Worker {
  private static final int IDLE_SECONDS = 10;
  private static final int EXIT_SECONDS = 5;

  /** Assimp's scenes are never freed, so the process is replaced after this much input. */
  private static final long BYTES_PER_PROCESS = 32 << 20;

  /** The exit statuses after SIGHUP, Ctrl+C, SIGKILL and SIGTERM, none of which a file causes. */
  private static final Set<Integer> INTERRUPTED = Set.of(129, 130, 137, 143);

  private final int timeoutSeconds;
  private @Nullable Process process;
  private long bytesConverted;
  private long requests;

  /**
   * @param timeoutSeconds for a small file; each megabyte adds a few seconds
   */
  Worker(int timeoutSeconds) {
    this.timeoutSeconds = timeoutSeconds;
  }

  /** A crash or a hang is returned as the file's error. An exception is no fault of the file's. */
  synchronized CacheEntry convert(Path root, Conversion conversion) throws IOException {
    boolean isFresh = process == null;
    Process running = process != null ? process : start();
    process = running;
    int seconds = timeoutSeconds + 3 * (conversion.source.length >> 20);
    Future<?> timeout = after(seconds, running::destroyForcibly);
    Path result = Files.createTempFile("trunnion-import", "");
    try {
      String output =
          request(
              running,
              root.toString(),
              conversion.path,
              String.valueOf(conversion.withLods),
              result.toString());
      boolean isTimedOut = !timeout.cancel(false);
      CacheEntry entry = CacheEntry.fromBytes(Files.readAllBytes(result)).orElse(null);
      bytesConverted += conversion.source.length;
      if (entry != null) {
        if (!entry.error().isEmpty() || isTimedOut || bytesConverted > BYTES_PER_PROCESS) {
          stop();
        }
        long number = ++requests;
        Future<?> unused = after(IDLE_SECONDS, () -> stopIfIdleSince(number));
        return entry;
      }
      int status = awaitExit(running);
      stop();
      if (!isFresh && !isTimedOut) {
        // An earlier file may have corrupted its memory.
        return convert(root, conversion);
      }
      return CacheEntry.of(
          conversion, new byte[0], isTimedOut ? timeoutMessage(seconds) : explain(status, output));
    } finally {
      timeout.cancel(false);
      Files.deleteIfExists(result);
    }
  }

  /** Returns what the process printed until it was done or died. */
  private static String request(Process running, String... fields) {
    StringBuilder output = new StringBuilder();
    try {
      DataOutputStream in = new DataOutputStream(running.getOutputStream());
      for (String field : fields) {
        in.writeUTF(field);
      }
      in.flush();
      BufferedReader lines = running.inputReader(UTF_8);
      for (String line = lines.readLine();
          line != null && !line.equals(WorkerMain.DONE);
          line = lines.readLine()) {
        if (output.length() < 500 && !line.startsWith("\t")) {
          output.append(line).append(' ');
        }
      }
    } catch (IOException died) {
      // Its status says why.
    }
    return output.toString().strip();
  }

  /** A process that gave no result has ended or is about to, and its status says why. */
  private static int awaitExit(Process running) {
    running.onExit().completeOnTimeout(running, EXIT_SECONDS, SECONDS).join();
    return running.isAlive() ? 0 : running.exitValue();
  }

  private static String timeoutMessage(int seconds) {
    return "its import did not end within %s s, so it is damaged or too large; export it again, or delete %s to try once more"
        .formatted(seconds, CachingImporter.FOLDER);
  }

  private static String explain(int status, String output) throws IOException {
    if (status == WorkerMain.OUT_OF_MEMORY) {
      return WorkerMain.TOO_LARGE;
    } else if (INTERRUPTED.contains(status)) {
      throw new IOException("the import was stopped by the user or the system; try again");
    } else if (output.startsWith("Error") || output.contains("Exception in thread \"main\"")) {
      throw new IOException(output);
    }
    return "the file is damaged (it crashed its decoder); export it again";
  }

  private static Process start() throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "--enable-native-access=ALL-UNNAMED",
            "-XX:+UseSerialGC",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash"));
    if (Runtime.version().feature() >= 24) {
      command.add("--sun-misc-unsafe-memory-access=allow");
    }
    command.add(WorkerMain.class.getName());
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    return builder.start();
  }

  private synchronized void stopIfIdleSince(long request) {
    if (requests == request) {
      stop();
    }
  }

  private void stop() {
    if (process != null) {
      process.destroyForcibly();
      process = null;
      bytesConverted = 0;
    }
  }

  /** Runs an action later, unless the future is cancelled first. */
  private static Future<?> after(int seconds, Runnable action) {
    CompletableFuture<Boolean> due =
        new CompletableFuture<Boolean>().completeOnTimeout(true, seconds, SECONDS);
    Future<?> unused = due.thenRunAsync(action);
    return due;
  }
}
