package dev.trunnion.render;

import dev.trunnion.render.internal.DebugLines;
import dev.trunnion.scene.ObjectKind;
import dev.trunnion.scene.Phase;
import dev.trunnion.scene.Plugin;
import dev.trunnion.scene.Scene;
import dev.trunnion.scene.SceneSystem;
import dev.trunnion.world.Query;
import java.util.List;
import java.util.function.Consumer;

/**
 * Gives a scene its {@link Viewport} and {@link DebugDraw}, and plays its flipbooks. It draws
 * nothing.
 */
public final class RenderPlugin implements Plugin {
  private final int width;
  private final int height;

  /** Makes the plugin, for a picture that starts with a size in pixels. */
  public RenderPlugin(int width, int height) {
    this.width = width;
    this.height = height;
  }

  @Override
  public List<ObjectKind> objectKinds() {
    return RenderKinds.ALL;
  }

  @Override
  public void install(Scene scene) {
    DebugLines lines = new DebugLines(scene.clock());
    scene.addService(Viewport.class, new Viewport(scene.world(), width, height));
    scene.addService(DebugLines.class, lines);
    scene.addService(DebugDraw.class, new DebugDraw(lines, 0));
    scene.addSystem(Phase.INPUT, seconds -> lines.startFrame());
    scene.addSystem(Phase.CONTACTS, seconds -> lines.endFixedStep());
    scene.addSystem(Phase.ANIMATION, new Flipping(scene.world().query(Flipbook.class)));
  }

  /** One object for the system and its visitor, so that a frame allocates nothing. */
  private static final class Flipping implements SceneSystem, Consumer<Flipbook> {
    private final Query<Flipbook> flipbooks;
    private double seconds;

    Flipping(Query<Flipbook> flipbooks) {
      this.flipbooks = flipbooks;
    }

    @Override
    public void update(double seconds) {
      this.seconds = seconds;
      flipbooks.forEach(this);
    }

    @Override
    public void accept(Flipbook flipbook) {
      flipbook.advance(seconds);
    }
  }
}
