package dev.trunnion.asset;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The files in and below one folder. Letter case counts on every system, so a game runs on all. */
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
    String asked = root.relativize(file).toString();
    Path spelled =
        Files.exists(file) ? file.toRealPath(LinkOption.NOFOLLOW_LINKS) : inAnyCase(file);
    String actual =
        spelled.toString().substring(Math.max(0, spelled.toString().length() - asked.length()));
    if (!actual.equals(asked) && actual.equalsIgnoreCase(asked)) {
      throw new IOException(
          "the file is "
              + actual.replace(File.separatorChar, '/')
              + ", in other letter case; make the two agree");
    } else if (!Files.isRegularFile(file)) {
      throw new NoSuchFileException(path);
    } else if (Files.size(file) > LARGEST_FILE) {
      throw new IOException("it is over the limit of 2 GiB");
    }
    return Files.readAllBytes(file);
  }

  /** Returns an existing path that differs from a missing one only in case, or else that one. */
  private Path inAnyCase(Path file) {
    Path found = root;
    for (Path step : root.relativize(file)) {
      String[] names = Objects.requireNonNullElse(found.toFile().list(), new String[0]);
      Optional<String> match =
          Stream.of(names).filter(step.toString()::equalsIgnoreCase).sorted().findFirst();
      if (match.isEmpty()) {
        return file;
      }
      found = found.resolve(match.get());
    }
    return found;
  }
}
