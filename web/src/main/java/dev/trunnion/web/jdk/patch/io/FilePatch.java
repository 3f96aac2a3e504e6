package dev.trunnion.web.jdk.patch.io;

import dev.trunnion.web.jdk.Patch;
import java.io.File;
import java.nio.file.Path;

/** Methods of {@link File} that TeaVM lacks. */
@Patch("java.io.File")
public final class FilePatch {
  private FilePatch() {}

  @Patch.Instance
  public static Path toPath(File file) {
    return Path.of(file.getPath());
  }
}
