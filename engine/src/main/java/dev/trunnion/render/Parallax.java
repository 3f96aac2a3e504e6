package dev.trunnion.render;

import dev.trunnion.schema.Property;
import dev.trunnion.schema.Tooltip;
import dev.trunnion.world.Component;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.internal.Preconditions;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * Scrolls the sprites, meshes and tilemaps on and below its object more slowly or more quickly than
 * the world, along X and Y. Each camera draws them shifted, and the objects themselves stay where
 * they are. There is no shift while the camera is over the origin of this object's parent, or with
 * no parent, of the world. Where one is below another, their factors multiply.
 */
public final class Parallax extends Component {
  @Property
  @Tooltip("1 moves with the world, and 0 stays with the camera")
  private Vector2dc factor = new Vector2d(1);

  /** For {@link GameObject#addComponent}. It starts by moving with the world. */
  public Parallax() {}

  /** Returns how it scrolls along X and Y: 1 moves with the world, and 0 stays with the camera. */
  public Vector2dc factor() {
    return factor;
  }

  /** Sets how it scrolls along X and Y: 1 moves with the world, and 0 stays with the camera. */
  public Parallax setFactor(Vector2dc factor) {
    return setFactor(factor.x(), factor.y());
  }

  /** Sets how it scrolls along X and Y: 1 moves with the world, and 0 stays with the camera. */
  public Parallax setFactor(double x, double y) {
    factor =
        new Vector2d(
            Preconditions.require(Double.isFinite(x), this, "factor", x, "a finite number"),
            Preconditions.require(Double.isFinite(y), this, "factor", y, "a finite number"));
    markChanged();
    return this;
  }
}
