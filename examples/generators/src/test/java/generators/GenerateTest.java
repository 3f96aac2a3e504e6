package generators;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class GenerateTest {
  @Test
  void theFilesInTheExamplesAreWhatTheGeneratorsMake() throws IOException {
    Generate.files()
        .forEach(
            (path, contents) ->
                assertThat(Path.of(path))
                    .as("run examples/generators/run")
                    .hasBinaryContent(contents));
  }
}
