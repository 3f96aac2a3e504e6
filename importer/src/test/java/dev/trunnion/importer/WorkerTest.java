package dev.trunnion.importer;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trunnion.importer.files.Conversion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WorkerTest {
  @TempDir Path project;

  @BeforeEach
  void writeModel() throws IOException {
    Files.writeString(project.resolve("a.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  }

  private CacheEntry convertWith(Worker worker) throws IOException {
    return worker.convert(project, new Conversion(project, "a.obj", false));
  }

  @Test
  void anImportThatOutlastsItsTimeIsEndedAndIsTheFilesError() throws IOException {
    assertThat(convertWith(new Worker(0)).error()).startsWith("its import did not end within 0 s");
  }

  @Test
  void aProcessThatHasDiedIsReplaced() throws IOException {
    Worker worker = new Worker(600);
    byte[] first = convertWith(worker).contents();

    ProcessHandle.current().children().forEach(ProcessHandle::destroyForcibly);

    assertThat(convertWith(worker).contents()).isNotEmpty().isEqualTo(first);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it sends a signal")
  void anImportThatIsStoppedFromOutsideIsNotRememberedAsTheFilesError() {
    Set<ProcessHandle> older = ProcessHandle.current().children().collect(toSet());
    CachingImporter importer = new CachingImporter();
    CompletableFuture<?> first =
        CompletableFuture.runAsync(() -> importer.importFile(project, "a.obj", false));
    while (!first.isDone()) {
      ProcessHandle.current()
          .children()
          .filter(child -> !older.contains(child))
          .filter(child -> child.info().commandLine().orElse("").endsWith("WorkerMain"))
          .forEach(ProcessHandle::destroy);
    }

    assertThatThrownBy(first::join).hasMessageContaining("stopped by the user or the system");
    assertThat(importer.importFile(project, "a.obj", false).contents()).isNotEmpty();
  }
}
