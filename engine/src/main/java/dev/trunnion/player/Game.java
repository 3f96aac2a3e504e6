package dev.trunnion.player;

import dev.trunnion.asset.LoadException;
import dev.trunnion.input.Input;
import dev.trunnion.internal.platform.GlContext;
import dev.trunnion.player.internal.Player;
import dev.trunnion.player.internal.Project;
import dev.trunnion.player.internal.Screen;
import dev.trunnion.render.Picture;
import dev.trunnion.scene.Plugin;
import dev.trunnion.scene.Scene;
import dev.trunnion.scene.ScriptException;
import dev.trunnion.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A game that is stepped by hand, as a test does. It needs no window, and no OpenGL until a
 * screenshot is taken. Any number of games can live in one JVM.
 *
 * <pre>{@code
 * try (Game game = Game.headless(Path.of("."))) {
 *   game.input().press(Key.SPACE);
 *   game.step(30);
 *   assertThat(game.world().find("Player").transform().worldPosition().y).isGreaterThan(1);
 * }
 * }</pre>
 */
public final class Game implements AutoCloseable {
  private static final StackWalker STACK =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  private final Scene scene;
  private final boolean showsModel;
  private final @Nullable Path temporarySaves;
  private @Nullable Screen screen;

  private Game(Scene scene, boolean showsModel, @Nullable Path temporarySaves) {
    this.temporarySaves = temporarySaves;
    this.scene = scene;
    this.showsModel = showsModel;
  }

  /**
   * Loads a project's start scene, a scene file or a model, with the caller's classes and seed 0.
   *
   * @throws LoadException if a file is missing or faulty
   */
  public static Game headless(Path target) {
    return new Builder(target, STACK.getCallerClass().getClassLoader()).headless();
  }

  /** Starts describing a game of a project's folder, a scene file or a model. */
  public static Builder builder(Path target) {
    return new Builder(target, STACK.getCallerClass().getClassLoader());
  }

  /** Returns the scene. */
  public Scene scene() {
    return scene;
  }

  /** Returns the scene's world. */
  public World world() {
    return scene.world();
  }

  /** Returns the input, through which a test presses keys and moves the mouse. */
  public Input input() {
    return scene.api(Input.class);
  }

  /**
   * Plays frames of exactly 1/60 s each, or fewer if the game quits.
   *
   * @throws ScriptException if a behaviour threw
   */
  public void step(int frames) {
    for (int frame = 0; frame < frames && !scene.isQuitting(); frame++) {
      scene.step(Player.FRAME_SECONDS);
    }
  }

  /**
   * Draws the world as it is now, off-screen. Drawing never changes the game.
   *
   * @throws IllegalStateException if this machine has no OpenGL 4.1
   */
  public Picture screenshot(int width, int height) {
    if (screen == null) {
      screen = new Screen(GlContext.offScreen(), scene, showsModel);
    }
    screen.update();
    return screen.capture(width, height);
  }

  /** Ends every behaviour and frees what was drawn. */
  @Override
  public void close() {
    if (screen != null) {
      screen.close();
      screen = null;
    }
    try {
      scene.close();
    } finally {
      if (temporarySaves != null) {
        SaveGames saves = scene.api(SaveGames.class);
        saves.slots().forEach(saves::delete);
        temporarySaves.toFile().delete();
      }
    }
  }

  /** The settings of a new game. */
  public static final class Builder {
    private final Path target;
    private long seed;
    private @Nullable Consumer<ScriptException> onScriptError;
    private final List<Plugin> plugins = new ArrayList<>();
    private ClassLoader classLoader;
    private @Nullable Path saveFolder;

    private Builder(Path target, ClassLoader classLoader) {
      this.target = target;
      this.classLoader = classLoader;
    }

    /** Sets where the game's classes are found. The default is the caller's loader. */
    public Builder classLoader(ClassLoader classLoader) {
      this.classLoader = classLoader;
      return this;
    }

    /** Sets the seed of the random numbers. The default is 0. */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /**
     * Sets where games are saved. By default it is a folder of this game's own, gone at its close.
     */
    public Builder saveFolder(Path folder) {
      saveFolder = folder;
      return this;
    }

    /** Adds a plugin after the engine's own and the project's, before anything is loaded. */
    public Builder plugin(Plugin plugin) {
      plugins.add(plugin);
      return this;
    }

    /** Has exceptions from behaviours handed to this, instead of thrown from {@link Game#step}. */
    public Builder onScriptError(Consumer<ScriptException> handler) {
      onScriptError = handler;
      return this;
    }

    /**
     * Loads the game. Its behaviours have begun, and no frame has run.
     *
     * @throws LoadException if a file is missing or faulty
     */
    public Game headless() {
      Project project = Project.locate(target);
      Scene.Builder scene = Scene.builder().seed(seed);
      if (onScriptError != null) {
        scene.onScriptError(onScriptError);
      }
      Path saves =
          saveFolder != null
              ? saveFolder
              : Path.of(
                  System.getProperty("java.io.tmpdir"), "trunnion-saves-" + UUID.randomUUID());
      return new Game(
          project.play(scene, classLoader, saves, plugins),
          project.startsWithModel(),
          saveFolder == null ? saves : null);
    }
  }
}
