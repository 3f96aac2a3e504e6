package dev.trunnion.input;

import dev.trunnion.scene.Phase;
import dev.trunnion.scene.Plugin;
import dev.trunnion.scene.Scene;

/** Gives a scene its {@link Input}. */
public final class InputPlugin implements Plugin {
  /** Makes the plugin. */
  public InputPlugin() {}

  @Override
  public void install(Scene scene) {
    Input input = new Input(scene);
    scene.addService(Input.class, input);
    scene.addSystem(Phase.INPUT, seconds -> input.startFrame());
    scene.addSystem(Phase.CONTACTS, seconds -> input.endFixedStep());
  }
}
