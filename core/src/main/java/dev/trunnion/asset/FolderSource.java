package dev.trunnion.asset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** The files in and below one folder. */
record FolderSource(Path root) implements AssetSource {
  /** Just under 2 GiB, which is as long as an array can be. */
  private static final long LARGEST_FILE = Integer.MAX_VALUE - 8;

  @Override
  public byte[] read(String path) throws IOException {
    Path file;
    try {
      file = root.resolve(path.replace('\\', '/')).normalize();
    } catch (InvalidPathException e) {
      throw new IOException("this system cannot name such a file (" + e.getReason() + ")", e);
    }
    if (!file.startsWith(root)) {
      throw new IOException("it is outside the project's folder; copy it in");
    }
    if (!Files.isRegularFile(file)) {
      throw new NoSuchFileException(path);
    }
    if (Files.size(file) > LARGEST_FILE) {
      throw new IOException("it is over the limit of 2 GiB");
    }
    return Files.readAllBytes(file);
  }
}
