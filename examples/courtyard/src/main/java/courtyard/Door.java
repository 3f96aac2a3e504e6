package courtyard;

import dev.trunnion.audio.AudioSource;
import dev.trunnion.scene.Behaviour;
import dev.trunnion.scene.Easing;

/** One leaf of a gate, which turns about its object's origin. */
public final class Door extends Behaviour implements Mechanism {
  public double openDegrees = 100;
  public double seconds = 2.5;

  @Override
  public void start() {
    require(AudioSource.class).play();
    tween(
        0,
        Math.toRadians(openDegrees),
        seconds,
        Easing.IN_OUT,
        angle -> transform().setEulerAngles(0, angle, 0));
  }
}
