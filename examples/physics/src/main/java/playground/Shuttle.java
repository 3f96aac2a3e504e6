package playground;

import dev.trunnion.scene.Behaviour;
import org.joml.Vector3d;

/** Takes a kinematic body there and back. */
public final class Shuttle extends Behaviour {
  public final Vector3d travel = new Vector3d(0, 2, 0);
  public double period = 6;
  public double time;

  @Override
  protected void fixedTick(double seconds) {
    double before = progress();
    time += seconds;
    Vector3d step = travel.mul(progress() - before, new Vector3d());
    transform().translate(step.x, step.y, step.z);
  }

  private double progress() {
    return (1 - StrictMath.cos(2 * Math.PI * time / period)) / 2;
  }
}
