package dev.trunnion.input;

import dev.trunnion.input.internal.InputQueue;
import dev.trunnion.scene.Phase;
import dev.trunnion.scene.Plugin;
import dev.trunnion.scene.Scene;

/** Gives a scene its {@link Input}. */
public final class InputPlugin implements Plugin {
  private final InputMap map;

  /** Makes the plugin, for a game with the given actions and axes. */
  public InputPlugin(InputMap map) {
    this.map = map;
  }

  @Override
  public void install(Scene scene) {
    Input input = new Input(scene.clock(), map);
    scene.addService(Input.class, input);
    scene.addService(InputQueue.class, input.state.queue);
    scene.addSystem(Phase.INPUT, seconds -> input.state.startFrame());
    scene.addSystem(Phase.CONTACTS, seconds -> input.state.endFixedStep());
  }
}
