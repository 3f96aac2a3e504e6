/**
 * Collision and rigid bodies.
 *
 * <p>A {@link Collider} says what is solid, a {@link RigidBody} or a {@link CharacterController}
 * moves it, and a {@link Joint} ties it down. {@link Physics} answers queries, and a behaviour that
 * is a {@link ContactListener} hears of contacts.
 *
 * <p>Colliders are always where their Transforms are. The solver is given only the dynamic bodies
 * and what lies near them, so the rest of a level costs nothing.
 */
@NullMarked
package dev.trunnion.physics;

import org.jspecify.annotations.NullMarked;
