package probe;

import dev.trunnion.input.Input;
import dev.trunnion.scene.Behaviour;

/** Destroys the minimap's camera when a key is typed. */
public final class MapCloser extends Behaviour {
  @Override
  protected void tick(double seconds) {
    if (api(Input.class).typedText().contains("d")) {
      world().find("Map").destroy();
    }
  }
}
