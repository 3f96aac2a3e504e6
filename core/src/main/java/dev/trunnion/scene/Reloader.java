package dev.trunnion.scene;

import dev.trunnion.prefab.internal.LiveUpdate;
import dev.trunnion.scene.internal.Reloading;
import dev.trunnion.world.internal.CodeSwap;
import java.util.Collection;

/** Reloads a scene's files, and hands the reloading of its code on. */
final class Reloader implements Reloading {
  private final Scene scene;
  private final Levels levels;
  private final Extensions extensions;

  Reloader(Scene scene, Levels levels, Extensions extensions) {
    this.scene = scene;
    this.levels = levels;
    this.extensions = extensions;
  }

  @Override
  public void swapCode(CodeSwap swap) throws Refusal {
    scene.requireIdle("reloaded");
    new CodeReload(scene, extensions, swap).run();
  }

  @Override
  public boolean reloadFiles(Collection<String> files) {
    scene.requireIdle("reloaded");
    LiveUpdate update = new LiveUpdate(scene.world(), scene.assets());
    if (update.isCalledFor(files)) {
      levels
          .loaded()
          .forEach(level -> update.followScene(level.path(), work -> levels.runIn(level, work)));
      update.followOtherInstances();
    }
    boolean reloaded = scene.assets().internals().reload(files, update::readAgain);
    if (reloaded) {
      update.apply();
    }
    return reloaded;
  }
}
