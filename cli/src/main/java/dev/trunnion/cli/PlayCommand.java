package dev.trunnion.cli;

import dev.trunnion.lighting.internal.bake.BakeNotices;
import dev.trunnion.player.internal.GameLoop;
import dev.trunnion.player.internal.Project;
import dev.trunnion.reload.HotReload;
import dev.trunnion.runner.PlayOptions;
import dev.trunnion.runner.Terminal;
import dev.trunnion.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "play", sortOptions = false, description = "Play a project, a scene or a model.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class PlayCommand implements Callable<Integer> {
  @ParentCommand private Trunnion cli;

  @Parameters(paramLabel = "TARGET", description = Trunnion.TARGET)
  private Path target;

  @Mixin private PlayOptions options;
  @Mixin private DebugOptions debug;
  @Mixin private WebOptions web;

  @Override
  public Integer call() throws IOException {
    cli.recover(target);
    if (web.isAsked()) {
      return web.serve(target, cli.terminal);
    } else if (debug.needsRelaunch()) {
      // A wrong path should be reported before the user has attached a debugger.
      Project.rootOf(target);
      return debug.relaunch(cli.terminal);
    }
    return options.play(target, project -> new Sources(project, cli.terminal), cli.terminal);
  }

  /** Scripts that are compiled from the project, and again when they change. */
  private static final class Sources implements PlayOptions.Scripts {
    private final HotReload reload;
    private final Terminal terminal;

    Sources(Project project, Terminal terminal) throws IOException {
      this.terminal = terminal;
      reload = new HotReload(project.root(), project.hasScripts(), terminal.err::println);
    }

    @Override
    public ClassLoader classes() {
      return reload.classes();
    }

    @Override
    public void follow(Scene scene, GameLoop loop) {
      scene.levels().forEach(level -> BakeNotices.warnIfStale(level.path(), scene.assets()));
      reload.watch(scene);
      loop.setBetweenFrames(
          () -> {
            if (reload.update(scene)) {
              terminal.forgetFaults();
            }
          });
    }

    @Override
    public void close() {
      reload.close();
    }
  }
}
