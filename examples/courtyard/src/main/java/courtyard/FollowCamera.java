package courtyard;

import dev.trunnion.input.Input;
import dev.trunnion.physics.Hit;
import dev.trunnion.physics.Physics;
import dev.trunnion.physics.Shape;
import dev.trunnion.scene.Behaviour;
import dev.trunnion.schema.Range;
import dev.trunnion.world.GameObject;
import org.joml.Vector3d;

/**
 * Follows the hero from behind and above, comes in where a wall would hide it, and circles at the
 * player's wish.
 */
@SuppressWarnings("NullAway.Init") // The scene gives the target.
public final class FollowCamera extends Behaviour {
  private static final Shape LENS = Shape.sphere(0.3);

  public GameObject target;
  public double distance = 8.5;

  @Range(min = 0, max = 80)
  public double pitchDegrees = 25;

  public double degreesPerSecond = 120;

  private final Vector3d focus = new Vector3d();
  private final Vector3d back = new Vector3d();
  private double yaw;
  private double free;

  @Override
  protected void beginPlay() {
    target.transform().worldPosition(focus).add(0, 1.3, 0);
    free = distance;
  }

  @Override
  protected void lateTick(double seconds) {
    yaw -= Math.toRadians(degreesPerSecond * seconds * api(Input.class).axis("look"));
    focus.lerp(target.transform().worldPosition(back).add(0, 1.3, 0), Math.min(7 * seconds, 1));
    transform().setEulerAngles(-Math.toRadians(pitchDegrees), yaw, 0).forward(back).negate();

    Hit wall = api(Physics.class).inLayers("wall").cast(LENS, focus, back, distance);
    double room = wall == null ? distance : Math.max(wall.distance(), 2);
    free += (room - free) * Math.min((room < free ? 12 : 2) * seconds, 1);
    transform().setPosition(back.mul(free).add(focus));
  }
}
