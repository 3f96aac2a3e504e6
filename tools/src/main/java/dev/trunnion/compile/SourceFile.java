package dev.trunnion.compile;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.SimpleJavaFileObject;

/** A source file, named in messages as it would be typed here, and read past a byte order mark. */
final class SourceFile extends SimpleJavaFileObject {
  private final String name;
  private final String text;

  SourceFile(Path file) throws IOException {
    super(file.toUri(), Kind.SOURCE);
    Path here = Path.of("").toAbsolutePath();
    name = (file.startsWith(here) ? here.relativize(file) : file).toString();
    try {
      String all = Files.readString(file);
      text = all.startsWith("\uFEFF") ? all.substring(1) : all;
    } catch (CharacterCodingException e) {
      throw new IOException(name + ": this is not UTF-8 text; save the file as UTF-8", e);
    }
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }
}
