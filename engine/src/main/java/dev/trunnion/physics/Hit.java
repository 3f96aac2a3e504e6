package dev.trunnion.physics;

import dev.trunnion.world.GameObject;
import org.joml.Vector2i;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * The result of a raycast or a shape cast.
 *
 * @param object the collider's object
 * @param body the object of the RigidBody or CharacterController that it is part of, or else itself
 * @param point where they met
 * @param normal the unit direction out of the collider there
 * @param distance how far the ray or the shape went
 */
public record Hit(
    GameObject object, GameObject body, Vector3dc point, Vector3dc normal, double distance) {
  /**
   * Returns the cell of the object's Tilemap that was hit, or null unless its collider has tiles
   * there. Ask before the map is changed or moved.
   */
  public @Nullable Vector2i cell() {
    return TileShapes.cellAt(object, point, normal);
  }
}
