package yard;

import dev.trunnion.input.Input;
import dev.trunnion.input.Key;
import dev.trunnion.input.MouseButton;
import dev.trunnion.scene.Behaviour;
import org.joml.Vector2d;

/** Turns with A and D or a drag of the mouse, carrying the camera that is attached to it. */
public final class Turntable extends Behaviour {
  public double degreesPerSecond = 60;
  public double degreesPerPixel = 0.25;

  private final Vector2d drag = new Vector2d();

  @Override
  protected void lateTick(double seconds) {
    Input input = api(Input.class);
    int keys = (input.isHeld(Key.D) ? 1 : 0) - (input.isHeld(Key.A) ? 1 : 0);
    double degrees = keys * degreesPerSecond * seconds;
    if (input.isHeld(MouseButton.LEFT)) {
      degrees -= input.mouseDelta(drag).x * degreesPerPixel;
    }
    if (degrees != 0) {
      transform().rotateY(Math.toRadians(degrees));
    }
  }
}
