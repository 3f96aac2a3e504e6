package hopper;

import dev.trunnion.physics.CharacterController;
import dev.trunnion.render.Sprite;

/** Creeps to and fro. It hurts from the side, and is squashed from above. */
public final class Slime extends Touchable {
  public double range = 1.5;
  public double speed = 1.5;

  private double walked;

  @Override
  protected void fixedTick(double seconds) {
    if (Math.abs(walked + speed * seconds) > range) {
      speed = -speed;
    }
    walked += speed * seconds;
    transform().translate(speed * seconds, 0, 0);
    require(Sprite.class).setFlipX(speed > 0);
  }

  @Override
  void touch(Hopper hopper) {
    if (hopper.require(CharacterController.class).velocity().y < -1) {
      hopper.bounce();
      gameObject().destroy();
    } else {
      hopper.hurt();
    }
  }
}
