package game;

import dev.trunnion.scene.Behaviour;
import dev.trunnion.world.GameObject;
import org.joml.Vector3d;

/** Keeps the camera level with a target, from side to side. */
public final class Follow extends Behaviour {
  public GameObject target;

  private final Vector3d position = new Vector3d();

  @Override
  protected void lateTick(double seconds) {
    if (target != null && target.isAlive()) {
      double x = target.transform().worldPosition(position).x;
      transform().setPosition(transform().position(position).setComponent(0, x));
    }
  }
}
