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

  @Test
  void onDemandOnlyTheFrameIsTimedUntilAPhaseIsAskedFor() {
    try (Scene scene = Scene.builder().build()) {
      scene.addSystem(
          Phase.TICK,
          seconds -> {
            for (long start = System.nanoTime(); System.nanoTime() == start; ) {
              Thread.onSpinWait();
            }
          });
      scene.timePhasesOnDemand();
      scene.step(0.01);
      assertThat(scene.frameMilliseconds()).isPositive();
      assertThat(scene.millisecondsIn(Phase.TICK)).isZero();
      scene.step(0.01);
      assertThat(scene.millisecondsIn(Phase.TICK))
          .isPositive()
          .isLessThanOrEqualTo(scene.frameMilliseconds());
    }
  }
}
