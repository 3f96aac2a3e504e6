package dev.trunnion.effects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.scene.Scene;
import org.junit.jupiter.api.Test;

class TrailTest {
  private final Scene scene = Scene.builder().plugin(new EffectsPlugin()).build();
  private final Trail trail = scene.world().createGameObject("Comet").addComponent(Trail.class);

  /** Plays frames of a sixty-fourth of a second. */
  private void play(int frames, double metresAFrame) {
    for (int frame = 0; frame < frames; frame++) {
      trail.transform().translate(metresAFrame, 0, 0);
      scene.step(1.0 / 64);
    }
  }

  @Test
  void itLeavesAPointEachSpacingAndNoneWhileStill() {
    trail.setSpacing(1).setLifetime(10);
    play(10, 0);
    assertThat(trail.pointCount()).isZero();
    play(40, 0.25);
    assertThat(trail.pointCount()).isEqualTo(11);
  }

  @Test
  void itIsGoneALifetimeAfterItsObjectStops() {
    play(200, 1);
    assertThat(trail.pointCount()).isEqualTo(65);
    play(63, 0);
    assertThat(trail.pointCount()).isEqualTo(2);
    play(1, 0);
    assertThat(trail.pointCount()).isZero();
  }

  @Test
  void itStandsStillInAPause() {
    play(10, 1);
    scene.clock().setPaused(true);
    play(200, 1);

    assertThat(trail.pointCount()).isEqualTo(10);
  }

  @Test
  void aTeleportLeavesNothingIfItIsClearedOrInactive() {
    play(10, 1);
    trail.clear();
    play(1, 100);
    assertThat(trail.pointCount()).isZero();

    play(10, 1);
    trail.gameObject().setActive(false);
    play(1, 100);
    trail.gameObject().setActive(true);
    play(1, 100);
    assertThat(trail.pointCount()).isZero();
  }
}
