package courtyard;

import org.joml.Vector3dc;

/** Something that the sword has an effect on. */
interface Strikable {
  /** Takes a blow, which pushes by an impulse. */
  void strike(int damage, Vector3dc push);
}
