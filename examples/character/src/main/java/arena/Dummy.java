package arena;

import dev.trunnion.ragdoll.Ragdoll;
import dev.trunnion.scene.Behaviour;
import org.joml.Vector3dc;

/** Falls limp when it is struck, and gets up again. With root motion, it walks in a circle. */
public final class Dummy extends Behaviour {
  public double secondsDown = 3;
  public double degreesPerSecond;

  void knockDown(Vector3dc impulse, Vector3dc point) {
    Ragdoll ragdoll = require(Ragdoll.class).addImpulse(impulse, point);
    after(secondsDown, () -> ragdoll.recover(0.6));
  }

  @Override
  protected void fixedTick(double seconds) {
    transform().rotateY(Math.toRadians(degreesPerSecond * seconds));
  }
}
