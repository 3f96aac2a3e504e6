package dev.trunnion.importer;

import dev.trunnion.importer.files.Conversion;
import dev.trunnion.importer.files.ImportException;
import dev.trunnion.importer.lod.LodGenerator;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The child process that converts files. A request on standard input is a project's root, a path,
 * whether to add levels of detail, and the file for the result. Native code may print, so standard
 * output carries only a signal.
 */
final class WorkerMain {
  static final String DONE = "The import is done.";
  static final String TOO_LARGE =
      "it needs more memory than an import may have; simplify or split it";
  static final int OUT_OF_MEMORY = 3;

  private static final Path STATUS = Path.of("/proc/self/status");

  private WorkerMain() {}

  public static void main(String[] arguments) throws IOException {
    Thread watchdog = new Thread(WorkerMain::watch, "Import watchdog");
    watchdog.setDaemon(true);
    watchdog.start();
    DataInputStream requests = new DataInputStream(System.in);
    try {
      while (true) {
        Conversion conversion =
            new Conversion(
                Path.of(requests.readUTF()),
                requests.readUTF(),
                Boolean.parseBoolean(requests.readUTF()));
        Files.write(Path.of(requests.readUTF()), convert(conversion).toBytes());
        System.out.println();
        System.out.println(DONE);
      }
    } catch (EOFException noMoreRequests) {
      Runtime.getRuntime().halt(0);
    }
  }

  private static CacheEntry convert(Conversion conversion) {
    String error;
    try {
      byte[] result = SourceFormat.of(conversion.path).convert(conversion);
      return CacheEntry.of(
          conversion, conversion.withLods ? LodGenerator.addTo(result) : result, "");
    } catch (ImportException e) {
      error = String.valueOf(e.getMessage());
    } catch (IOException | RuntimeException | StackOverflowError e) {
      // The decoders trust their input, so damage surfaces as whatever exception it trips.
      error =
          "the file is damaged ("
              + e.toString().lines().findFirst().orElse("")
              + "); export it again";
    } catch (OutOfMemoryError e) {
      error = TOO_LARGE;
    }
    return CacheEntry.of(conversion, new byte[0], error);
  }

  /** Ends a process that was orphaned in an endless loop, or whose native code fills the memory. */
  private static void watch() {
    ProcessHandle parent = ProcessHandle.current().parent().orElse(ProcessHandle.current());
    try {
      while (parent.isAlive() && residentBytes() <= 3 * Runtime.getRuntime().maxMemory() / 2) {
        Thread.sleep(100);
      }
      Runtime.getRuntime().halt(OUT_OF_MEMORY);
    } catch (IOException | InterruptedException cannotWatch) {
      // The parent's timeout still ends it.
    }
  }

  /** Only Linux tells this. Other systems swap until the parent's timeout. */
  private static long residentBytes() throws IOException {
    return !Files.exists(STATUS)
        ? 0
        : Files.readAllLines(STATUS).stream()
            .filter(line -> line.startsWith("VmRSS:"))
            .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
            .sum();
  }
}
