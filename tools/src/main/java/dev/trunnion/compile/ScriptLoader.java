package dev.trunnion.compile;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Loads a game's classes from memory, so that a later compilation cannot change a running game. */
final class ScriptLoader extends URLClassLoader {
  private final Map<String, byte[]> classes;

  ScriptLoader(Map<String, byte[]> classes, List<Path> libraries) throws IOException {
    super(new URL[0], ScriptLoader.class.getClassLoader());
    this.classes = classes;
    for (Path library : libraries) {
      addURL(library.toUri().toURL());
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = classes.get(name);
    return bytes == null ? super.findClass(name) : defineClass(name, bytes, 0, bytes.length);
  }
}
