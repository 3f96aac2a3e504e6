package courtyard;

import dev.trunnion.scene.Behaviour;
import dev.trunnion.scene.Easing;
import dev.trunnion.schema.Hidden;
import org.joml.Vector3d;

/** A platform that goes back and forth, and waits at each end. */
public final class Ferry extends Behaviour implements Mechanism {
  public final Vector3d travel = new Vector3d(0, 0, -6);
  public double secondsUnderWay = 2.6;
  public double secondsWaiting = 1.3;
  public boolean isRunning;

  @Hidden public double time;

  @Override
  public void start() {
    isRunning = true;
  }

  @Override
  protected void fixedTick(double seconds) {
    if (isRunning) {
      double step = -progressAt(time);
      time += seconds;
      step += progressAt(time);
      transform().translate(step * travel.x, step * travel.y, step * travel.z);
    }
  }

  private double progressAt(double moment) {
    double leg = secondsUnderWay + secondsWaiting;
    double along = Easing.IN_OUT.at(Math.min(moment % leg / secondsUnderWay, 1));
    return moment % (2 * leg) < leg ? along : 1 - along;
  }
}
