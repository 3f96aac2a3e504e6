package dev.trunnion.scene;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.trunnion.world.GameObject;
import java.lang.management.ManagementFactory;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SteadyFrameTest {
  static final class Mover extends Behaviour {
    private final Vector3d point = new Vector3d();
    private final Quaterniond turn = new Quaterniond();

    @Override
    protected void tick(double seconds) {
      transform().rotateY(seconds).translateSelf(0, 0, -seconds).worldPosition(point);
      transform().setWorldRotation(transform().worldRotation(turn)).lookAt(1, 2, 3);
    }
  }

  @Test
  void aFrameOfMovingAndReadingAllocatesNothing() {
    Scene scene = Scene.builder().build();
    GameObject parent = scene.world().createGameObject("Parent");
    for (int i = 0; i < 10; i++) {
      scene
          .world()
          .createGameObject("Mover", parent)
          .addComponent(Script.class)
          .addBehaviour(Mover.class);
    }
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    // The least of several rounds, since the JVM itself allocates now and then while it compiles.
    for (int round = 0; round < 10; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int frame = 0; frame < 20; frame++) {
        scene.step(1.0 / 60);
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(least).isZero();
  }
}
