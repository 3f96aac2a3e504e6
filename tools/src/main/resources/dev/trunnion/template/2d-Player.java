package game;

import dev.trunnion.input.Input;
import dev.trunnion.physics.CharacterController;
import dev.trunnion.render.Sprite;
import dev.trunnion.scene.Behaviour;

/** Walks, jumps and drops through planks. The public fields are saved with the scene. */
public final class Player extends Behaviour {
  public double speed = 5;
  public double jumpSpeed = 12;

  @Override
  protected void fixedTick(double seconds) {
    Input input = api(Input.class);
    CharacterController controller = require(CharacterController.class);
    double move = input.axis("moveX");
    controller.walk(move * speed, 0);
    if (move != 0) {
      require(Sprite.class).setFlipX(move < 0);
    }

    if (controller.isGrounded() && input.wasPressed("jump")) {
      controller.jump(jumpSpeed);
    } else if (controller.isGrounded() && input.axis("moveY") < -0.5) {
      controller.dropThrough();
    }
  }
}
