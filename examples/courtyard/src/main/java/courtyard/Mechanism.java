package courtyard;

import dev.trunnion.scene.Script;
import dev.trunnion.world.GameObject;

/** Something that stands still until it is set going. */
interface Mechanism {
  void start();

  static void startOn(GameObject object) {
    Mechanism mechanism = Script.find(object, Mechanism.class);
    if (mechanism != null) {
      mechanism.start();
    }
  }
}
