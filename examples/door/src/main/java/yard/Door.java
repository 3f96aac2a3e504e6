package yard;

import dev.trunnion.input.Input;
import dev.trunnion.input.Key;
import dev.trunnion.scene.Behaviour;
import dev.trunnion.schema.Range;

/** Swings open and shut about its hinge. Holding Space holds it still. */
public final class Door extends Behaviour {
  @Range(min = 0, max = 180)
  public double openDegrees = 95;

  @Range(min = 0.1)
  public double secondsPerSwing = 4;

  private double swings;

  @Override
  protected void tick(double seconds) {
    if (api(Input.class).isHeld(Key.SPACE)) {
      return;
    }
    swings += seconds / secondsPerSwing;
    double openness = (1 - StrictMath.cos(2 * Math.PI * swings)) / 2;
    transform().setEulerAngles(0, Math.toRadians(-openDegrees * openness), 0);
  }
}
