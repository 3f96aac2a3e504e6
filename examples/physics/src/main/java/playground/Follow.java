package playground;

import dev.trunnion.scene.Behaviour;
import dev.trunnion.world.GameObject;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Keeps a camera at an offset from its target. */
public final class Follow extends Behaviour {
  public @Nullable GameObject target;
  public final Vector3d offset = new Vector3d(0, 6, 9);

  @Override
  protected void lateTick(double seconds) {
    if (target != null) {
      transform().setWorldPosition(target.transform().worldPosition().add(offset));
    }
  }
}
