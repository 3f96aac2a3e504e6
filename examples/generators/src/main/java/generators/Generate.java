package generators;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/**
 * Writes the examples' generated files, below the current folder. Each is the same in every run.
 */
public final class Generate {
  private Generate() {}

  public static void main(String[] arguments) throws IOException {
    for (Map.Entry<String, byte[]> file : files().entrySet()) {
      Path path = Path.of(file.getKey());
      Files.createDirectories(path.toAbsolutePath().getParent());
      Files.write(path, file.getValue());
      System.out.println(path);
    }
  }

  static Map<String, byte[]> files() throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    files.put("character/models/robot.glb", new Robot().toGlb());
    files.put("cards/sounds/chime.wav", Sounds.chime());
    files.put("cards/sounds/fire.wav", Sounds.fire());
    return files;
  }
}
