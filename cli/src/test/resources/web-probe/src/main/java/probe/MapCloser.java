package probe;

import dev.trunnion.input.Input;
import dev.trunnion.render.Environment;
import dev.trunnion.scene.Behaviour;

/** Turns the ambient occlusion off, or destroys the minimap's camera, when a key is typed. */
public final class MapCloser extends Behaviour {
  @Override
  protected void tick(double seconds) {
    String typed = api(Input.class).typedText();
    if (typed.contains("o")) {
      world().settings(Environment.class).setAmbientOcclusion(0);
    } else if (typed.contains("d")) {
      world().find("Map").destroy();
    }
  }
}
