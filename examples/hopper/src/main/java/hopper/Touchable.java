package hopper;

import dev.trunnion.physics.Contact;
import dev.trunnion.physics.ContactListener;
import dev.trunnion.scene.Behaviour;
import dev.trunnion.scene.Script;

/** Something that does its thing when the player comes into its trigger. */
abstract class Touchable extends Behaviour implements ContactListener {
  @Override
  public final void onTriggerEnter(Contact contact) {
    Hopper hopper = Script.find(contact.otherBody(), Hopper.class);
    if (hopper != null) {
      touch(hopper);
    }
  }

  abstract void touch(Hopper hopper);
}
