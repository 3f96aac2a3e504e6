package game;

import dev.trunnion.input.Input;
import dev.trunnion.scene.Behaviour;
import org.joml.Vector3d;

/** Walks and jumps. The public fields are saved with the scene. */
public final class Player extends Behaviour {
  public double speed = 4;
  public double jumpSpeed = 8;
  public double gravity = 20;

  private final Vector3d position = new Vector3d();
  private double ground;
  private double upSpeed;

  @Override
  protected void beginPlay() {
    ground = transform().position().y;
  }

  @Override
  protected void tick(double seconds) {
    Input input = api(Input.class);
    if (input.wasPressed("quit")) {
      scene().quit();
    }

    transform().position(position);
    if (position.y <= ground) {
      upSpeed = input.wasPressed("jump") ? jumpSpeed : 0;
    }
    upSpeed -= gravity * seconds;
    position.x += input.axis("moveX") * speed * seconds;
    position.y = Math.max(ground, position.y + upSpeed * seconds);
    transform().setPosition(position);
  }
}
