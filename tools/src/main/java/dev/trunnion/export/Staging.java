package dev.trunnion.export;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A temporary folder that a game is built in. */
final class Staging implements AutoCloseable {
  final Path folder = Files.createTempDirectory("trunnion-export");

  private final Thread onInterrupt = new Thread(this::delete, "Trunnion export's end");

  Staging() throws IOException {
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  /** Lists the files in and below a part of it. */
  List<Path> filesIn(String part) throws IOException {
    try (Stream<Path> files = Files.walk(folder.resolve(part))) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  @Override
  public void close() {
    delete();
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException shuttingDown) {
      // The hook is running, and has little left to do.
    }
  }

  /** Tries again, since an interrupted export may still be writing. */
  private void delete() {
    for (int attempt = 0; attempt < 10 && Files.exists(folder); attempt++) {
      delete(folder.toFile());
    }
  }

  private static void delete(File file) {
    File[] inside = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
    if (inside != null) {
      Stream.of(inside).forEach(Staging::delete);
    }
    file.delete();
  }
}
