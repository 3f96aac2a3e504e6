package dev.trunnion.runner;

import static java.util.Objects.requireNonNull;

import dev.trunnion.schema.internal.ClassIndex;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The entry point of an exported game. Its launcher names the export's folder in {@code
 * trunnion.game}.
 */
@Command(name = "game", sortOptions = false, description = "Play the game.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class ExportedGame implements Callable<Integer> {
  /** The folders of an export that hold the project's files, and its classes and jars. */
  public static final String FILES = "game";

  public static final String SCRIPTS = "scripts";

  /** A resource among the scripts that lists their classes, one to a line. */
  public static final String CLASS_LIST = "META-INF/trunnion-classes.txt";

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Mixin private final Terminal terminal = Terminal.ofSystem();
  @Mixin private PlayOptions options;

  private ExportedGame() {}

  public static void main(String[] arguments) {
    ExportedGame game = new ExportedGame();
    System.exit(game.terminal.execute(game, arguments));
  }

  @Override
  public Integer call() throws IOException {
    Path home = Path.of(System.getProperty("trunnion.game", "."));
    ClassLoader classes = new ShippedScripts(home.resolve(SCRIPTS));
    return options.play(home.resolve(FILES), project -> () -> classes, terminal);
  }

  private static final class ShippedScripts extends URLClassLoader implements ClassIndex {
    ShippedScripts(Path folder) throws IOException {
      super(new URL[0], ExportedGame.class.getClassLoader());
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path jar : files.filter(Files::isRegularFile).sorted().toList()) {
          addURL(jar.toUri().toURL());
        }
      }
    }

    @Override
    public List<String> classNames() {
      try (InputStream list = requireNonNull(getResourceAsStream(CLASS_LIST), CLASS_LIST)) {
        return new String(list.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
