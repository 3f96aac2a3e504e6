package dev.trunnion.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PhaseTimesTest {
  @Test
  void aPhaseHasItsSystemsTimeAndNoTimeIsCountedTwice() {
    try (Scene scene = Scene.builder().build()) {
      scene.addSystem(Phase.ANIMATION, seconds -> spinForAMillisecond());
      long start = System.nanoTime();
      scene.step(0.1);
      double elapsed = (System.nanoTime() - start) / 1e6;

      assertThat(scene.millisecondsIn(Phase.ANIMATION)).isGreaterThanOrEqualTo(1);
      assertThat(Stream.of(Phase.values()).mapToDouble(scene::millisecondsIn).sum())
          .isLessThanOrEqualTo(elapsed);
    }
  }

  private static void spinForAMillisecond() {
    long start = System.nanoTime();
    while (System.nanoTime() - start < 1_000_000) {
      Thread.onSpinWait();
    }
  }
}
