package dev.trunnion.physics;

/**
 * A behaviour that hears what the colliders of its object, and of its object's body, touch.
 *
 * <pre>{@code
 * public final class Coin extends Behaviour implements ContactListener {
 *   public void onTriggerEnter(Contact contact) {
 *     if (contact.otherBody().hasComponent(CharacterController.class)) {
 *       gameObject().destroy();
 *     }
 *   }
 * }
 * }</pre>
 *
 * <p>The calls come after each fixed step: exits first, then the rest, each by the age of the
 * colliders. They may change anything.
 */
public interface ContactListener {
  /** Two solid colliders have begun to touch. One is of a dynamic body or a character. */
  default void onContactEnter(Contact contact) {}

  /** They still touch. */
  default void onContactStay(Contact contact) {}

  /** They have parted, or one has gone out of effect. */
  default void onContactExit(Contact contact) {}

  /** A trigger and any other collider have begun to overlap. Both sides hear of it. */
  default void onTriggerEnter(Contact contact) {}

  /** They still overlap. */
  default void onTriggerStay(Contact contact) {}

  /** They have parted, or one has gone out of effect. */
  default void onTriggerExit(Contact contact) {}
}
