package playground;

import dev.trunnion.input.Input;
import dev.trunnion.physics.CharacterController;
import dev.trunnion.physics.Joint;
import dev.trunnion.physics.Physics;
import dev.trunnion.physics.RigidBody;
import dev.trunnion.physics.Shape;
import dev.trunnion.scene.Behaviour;
import dev.trunnion.world.GameObject;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Walks, jumps, and picks up and throws whatever is light enough. */
public final class Player extends Behaviour {
  public double speed = 5;
  public double jumpSpeed = 6;
  public double throwSpeed = 12;
  public double heaviestLoad = 20;
  public @Nullable GameObject hand;
  public @Nullable RigidBody load;

  @Override
  protected void tick(double seconds) {
    Input input = api(Input.class);
    CharacterController controller = require(CharacterController.class);
    Vector3d way = new Vector3d(input.axis("right"), 0, -input.axis("forward"));
    if (way.lengthSquared() > 0) {
      way.normalize(Math.min(way.length(), 1) * speed);
      transform().lookAt(transform().worldPosition().add(way));
    }
    controller.walk(way.x, way.z);
    if (input.wasPressed("jump") && controller.isGrounded()) {
      controller.jump(jumpSpeed);
    }
    if (input.wasPressed("grab") && load != null) {
      throwAway(load);
    } else if (input.wasPressed("grab") && hand != null) {
      pickUp(hand);
    }
    if (transform().worldPosition().y < -20) {
      controller.teleport(new Vector3d(0, 3, 5));
    }
  }

  private void pickUp(GameObject holder) {
    Vector3d ahead = transform().worldPosition().add(transform().forward());
    for (GameObject near : api(Physics.class).overlap(Shape.sphere(1), ahead)) {
      RigidBody body = near.getComponent(RigidBody.class);
      if (body != null
          && body.kind() == RigidBody.Kind.DYNAMIC
          && body.mass() <= heaviestLoad
          && !near.hasComponent(Joint.class)) {
        load = body.setKind(RigidBody.Kind.KINEMATIC);
        near.attachTo(holder).transform().setPosition(0, 0, 0);
        return;
      }
    }
  }

  private void throwAway(RigidBody body) {
    body.gameObject().detach();
    body.setKind(RigidBody.Kind.DYNAMIC).setVelocity(transform().forward().mul(throwSpeed));
    load = null;
  }
}
