package dev.trunnion.web.jdk.patch.nio;

import dev.trunnion.web.jdk.Patch;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileTime;

/** Methods of {@link Files} that TeaVM lacks. */
@Patch("java.nio.file.Files")
public final class FilesPatch {
  private FilesPatch() {}

  public static Path setLastModifiedTime(Path file, FileTime time) throws IOException {
    if (!new File(file.toString()).setLastModified(time.toMillis())) {
      throw new NoSuchFileException(file.toString());
    }
    return file;
  }

  /** TeaVM's own fails on a folder in the root that exists already. */
  public static Path createDirectories(Path folder, FileAttribute<?>... attributes)
      throws IOException {
    File file = new File(folder.toString());
    if (!file.isDirectory() && !file.mkdirs()) {
      throw new FileAlreadyExistsException(folder.toString());
    }
    return folder;
  }
}
