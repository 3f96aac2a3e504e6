package dev.trunnion.lighting.internal.data;

import dev.trunnion.world.Component;
import dev.trunnion.world.Transform;
import dev.trunnion.world.internal.Preconditions;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The oriented box of a volume or a reflection probe, as it was baked.
 *
 * @param id that of its object in the scene's file
 * @param size its edges in metres, with the object's scale in them
 */
public record ProbeBox(String id, Vector3dc centre, Quaterniondc rotation, Vector3dc size) {
  /** A box that is scaled to nothing would have cells of no size. */
  private static final Vector3dc SMALLEST = new Vector3d(0.001);

  private static final double SAME_PLACE = 0.001;

  public static ProbeBox of(Component component, Vector3dc size) {
    Transform transform = component.transform();
    return new ProbeBox(
        component.gameObject().id(),
        transform.worldPosition(),
        transform.worldRotation(),
        scaled(size, transform));
  }

  /** Returns whether this has the middle and the edges of a box of some size around an object. */
  public boolean isAt(Transform transform, Vector3dc unscaledSize) {
    return centre.equals(transform.worldPosition(), SAME_PLACE)
        && size.equals(scaled(unscaledSize, transform), SAME_PLACE);
  }

  public static Vector3dc requireSize(Component owner, double x, double y, double z) {
    return new Vector3d(
        Preconditions.positive(owner, "size", x),
        Preconditions.positive(owner, "size", y),
        Preconditions.positive(owner, "size", z));
  }

  private static Vector3dc scaled(Vector3dc size, Transform transform) {
    return transform.worldScale().mul(size).absolute().max(SMALLEST);
  }
}
