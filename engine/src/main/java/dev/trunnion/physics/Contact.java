package dev.trunnion.physics;

import dev.trunnion.world.GameObject;
import org.joml.Vector2i;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A contact or a trigger overlap between two colliders, as one of them sees it. On an exit it holds
 * the last known values, and the other object may no longer be alive.
 *
 * @param own the object of the listener's collider
 * @param other the object of the other collider
 * @param otherBody the object of the RigidBody or CharacterController that the other is part of, or
 *     else itself
 * @param point where they touch; in a trigger, somewhere in the overlap
 * @param normal the unit direction away from the other
 * @param impulse the newton seconds with which they pushed each other in this step
 */
public record Contact(
    GameObject own,
    GameObject other,
    GameObject otherBody,
    Vector3dc point,
    Vector3dc normal,
    double impulse) {
  /**
   * Returns the cell of the other's Tilemap at the point, or null unless its collider has tiles
   * there. A whole map is one collider, so this is one of the cells that are touched.
   */
  public @Nullable Vector2i otherCell() {
    return TileShapes.cellAt(other, point, normal);
  }
}
