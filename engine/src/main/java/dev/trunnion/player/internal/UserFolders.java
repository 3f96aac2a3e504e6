package dev.trunnion.player.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where each system keeps a user's data. */
public final class UserFolders {
  private UserFolders() {}

  public static Path savesOf(String game) {
    return savesOf(game, System.getProperty("os.name"), System.getenv());
  }

  /** Returns where the editor keeps its layout and its list of recent projects. */
  public static Path ofEditor() {
    return data(System.getProperty("os.name"), System.getenv()).resolve("trunnion-editor");
  }

  static Path savesOf(String game, String system, Map<String, String> environment) {
    Path data = data(system, environment);
    String name = game.replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]|^\\.|[. ]$|^$", "_");
    try {
      return data.resolve("trunnion").resolve(name);
    } catch (InvalidPathException notInThisLocale) {
      return data.resolve("trunnion").resolve(URLEncoder.encode(name, UTF_8));
    }
  }

  private static Path data(String system, Map<String, String> environment) {
    Path home = absolute(environment.get("HOME"), Path.of(System.getProperty("user.home")));
    if (system.startsWith("Windows")) {
      return absolute(environment.get("APPDATA"), home.resolve("AppData/Roaming"));
    } else if (system.startsWith("Mac")) {
      return home.resolve("Library/Application Support");
    }
    return absolute(environment.get("XDG_DATA_HOME"), home.resolve(".local/share"));
  }

  private static Path absolute(@Nullable String given, Path fallback) {
    return given != null && Path.of(given).isAbsolute() ? Path.of(given) : fallback;
  }
}
