package playground;

import dev.trunnion.physics.CharacterController;
import dev.trunnion.physics.Contact;
import dev.trunnion.physics.ContactListener;
import dev.trunnion.scene.Behaviour;

/** Spins until a character takes it. */
public final class Coin extends Behaviour implements ContactListener {
  @Override
  protected void tick(double seconds) {
    transform().rotateY(3 * seconds);
  }

  @Override
  public void onTriggerEnter(Contact contact) {
    if (contact.other().hasComponent(CharacterController.class)) {
      gameObject().destroy();
    }
  }
}
