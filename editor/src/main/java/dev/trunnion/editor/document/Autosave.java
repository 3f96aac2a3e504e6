package dev.trunnion.editor.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trunnion.format.internal.AtomicFile;
import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Keeps a copy of each unsaved document under {@code build}. One that is still there at the next
 * start was cut off by a crash or a kill.
 */
final class Autosave {
  private static final double FEWEST_SECONDS = 3;

  /** A large scene is slow to save, and is therefore saved seldom. */
  private static final double WAIT_PER_SECOND_SPENT = 60;

  private static final String ENDING = ".autosave";

  private final Workbench bench;
  private final Path folder;
  private final Map<Document, Object> copied = new HashMap<>();
  private double due = FEWEST_SECONDS;

  Autosave(Workbench bench) {
    this.bench = bench;
    folder = bench.files.scratch("autosave");
  }

  void update(double seconds) {
    due -= seconds;
    if (due <= 0) {
      long start = System.nanoTime();
      saveNow();
      due = Math.max(FEWEST_SECONDS, WAIT_PER_SECOND_SPENT * (System.nanoTime() - start) / 1e9);
    }
  }

  void saveNow() {
    for (Document document : bench.documents.all()) {
      Object mark = document.stage.history.mark();
      if (!document.isUnsaved()) {
        forget(document);
      } else if (copied.put(document, mark) != mark) {
        try {
          AtomicFile.write(fileOf(document), out -> out.write(document.bytes()));
        } catch (IOException e) {
          bench.log.fault(
              ProjectFiles.refusal("The autosave of " + document.title(), "written", e));
        }
      }
    }
  }

  void forget(Document document) {
    if (copied.remove(document) != null) {
      fileOf(document).toFile().delete();
    }
  }

  /**
   * Asks about each copy that an earlier run left. Whatever the answer, the copy is kept in the
   * trash.
   */
  void offerRecovery() {
    File[] copies =
        Objects.requireNonNullElse(
            folder.toFile().listFiles((in, name) -> name.endsWith(ENDING)), new File[0]);
    // A scene comes first, since opening it would close a prefab.
    Arrays.sort(
        copies,
        Comparator.comparing((File copy) -> copy.getName().contains(".prefab."))
            .thenComparing(File::getName));
    for (File copy : copies) {
      String path =
          URLDecoder.decode(
              copy.getName().substring(0, copy.getName().length() - ENDING.length()), UTF_8);
      bench.ask(
          new Question(
              "Recover " + (path.isEmpty() ? "an untitled scene" : path) + "?",
              "The editor was cut off while it had unsaved changes.",
              new Question.Answer(
                  "Recover",
                  () -> {
                    bench.documents.recover(path, retire(copy.toPath()));
                    saveNow();
                  }),
              new Question.Answer("Discard", () -> retire(copy.toPath()))));
    }
  }

  private byte[] retire(Path copy) {
    try {
      return Files.readAllBytes(
          Files.move(copy, Trash.placeFor(bench.files, copy.toFile().getName())));
    } catch (IOException e) {
      throw ProjectFiles.refusal(copy.toString(), "read", e);
    }
  }

  private Path fileOf(Document document) {
    return folder.resolve(URLEncoder.encode(document.path(), UTF_8) + ENDING);
  }
}
