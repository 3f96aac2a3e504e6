package hopper;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.audio.Audio;
import dev.trunnion.audio.Sound;
import dev.trunnion.input.Input;
import dev.trunnion.physics.CharacterController;
import dev.trunnion.render.Flipbook;
import dev.trunnion.render.Sprite;
import dev.trunnion.scene.Behaviour;
import dev.trunnion.ui.UINode;
import org.joml.Vector3d;

/**
 * Runs and jumps. A jump is lower if it is let go early, and still works for a moment after a
 * ledge.
 */
@SuppressWarnings("NullAway.Init") // The scene gives the references.
public final class Hopper extends Behaviour {
  private static final double GRACE_SECONDS = 0.1;

  public double speed = 6.5;
  public double jumpSpeed = 14;
  public int coins;
  public UINode score;
  public final Vector3d checkpoint = new Vector3d();
  public AssetRef<Sound> jumpSound = Sound.ref("sounds/jump.wav");
  public AssetRef<Sound> hurtSound = Sound.ref("sounds/hurt.wav");

  private final Vector3d scratch = new Vector3d();
  private double pace;
  private double inAir;

  @Override
  protected void beginPlay() {
    transform().worldPosition(checkpoint);
  }

  @Override
  protected void fixedTick(double seconds) {
    Input input = api(Input.class);
    CharacterController controller = require(CharacterController.class);
    double wish = input.axis("run");
    pace += (wish * speed - pace) * 14 * seconds;
    controller.walk(pace, 0);

    inAir = controller.isGrounded() ? 0 : inAir + seconds;
    if (input.wasPressed("jump") && inAir < GRACE_SECONDS) {
      bounce();
    } else if (input.wasReleased("jump") && controller.velocity(scratch).y > 0) {
      controller.jump(scratch.y / 2);
    }

    if (wish != 0) {
      require(Sprite.class).setFlipX(wish < 0);
    }
    require(Flipbook.class)
        .play(inAir > 0 ? 3 : wish != 0 ? 1 : 0, inAir == 0 && wish != 0 ? 2 : 1);
    if (transform().position(scratch).y < -4) {
      hurt();
    }
  }

  void bounce() {
    inAir = GRACE_SECONDS;
    require(CharacterController.class).jump(jumpSpeed);
    api(Audio.class).play(jumpSound);
  }

  void hurt() {
    pace = 0;
    require(CharacterController.class).teleport(checkpoint);
    api(Audio.class).play(hurtSound);
  }

  void collect() {
    score.setText("Coins: " + ++coins);
  }
}
