package dev.trunnion.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimeTest {
  static final class Watch extends Behaviour {
    transient double ticked;
    transient int fixedTicks;

    @Override
    protected void fixedTick(double seconds) {
      fixedTicks++;
    }

    @Override
    protected void tick(double seconds) {
      ticked += seconds;
    }
  }

  private final Scene scene = Scene.builder().build();
  private final Watch watch =
      scene.world().createGameObject("Watch").addComponent(Script.class).addBehaviour(Watch.class);
  private final List<Long> frames = new ArrayList<>();

  private void note() {
    frames.add(scene.clock().frame());
  }

  private void step(int count) {
    for (int frame = 0; frame < count; frame++) {
      scene.step(1.0 / 60);
    }
  }

  @Test
  void aTimerFiresOnceOnTheFrameThatIsDue() {
    Timer timer = watch.after(1, this::note);
    watch.after(0.5, this::note).cancel();
    step(200);

    assertThat(frames).containsExactly(60L);
    assertThat(timer.isRunning()).isFalse();
  }

  @Test
  void aTimerStartedDuringAFrameCountsFromTheNext() {
    watch
        .after(0, this::note)
        .then(() -> watch.after(0, this::note).then(() -> watch.after(0.5, this::note)));
    step(40);

    assertThat(frames).containsExactly(1L, 2L, 32L);
  }

  @Test
  void aRepeatingTimerKeepsItsRateAtAnyFrameLength() {
    watch.every(0.1, this::note);
    step(60);
    assertThat(frames).hasSize(10).startsWith(6L, 12L);
    scene.step(0.35);
    scene.step(0.05);

    assertThat(frames).hasSize(14);
    assertThatIllegalArgumentException().isThrownBy(() -> watch.every(0, this::note));
  }

  @Test
  void aTimerWaitsWhileItsBehaviourIsOffAndEndsWithIt() {
    Timer timer = watch.every(1, this::note);
    step(30);
    watch.gameObject().setActive(false);
    step(100);
    watch.gameObject().setActive(true);
    step(30);
    watch.gameObject().destroy();
    step(100);

    assertThat(frames).containsExactly(160L);
    assertThat(timer.isRunning()).isFalse();
  }

  @Test
  void aTweenFollowsItsCurveAndEndsExactlyOnItsTarget() {
    List<Double> values = new ArrayList<>();
    watch.tween(0.1, 0.7, 1, Easing.IN, values::add).then(this::note);
    step(100);

    assertThat(values).hasSize(60).isSorted().endsWith(0.7);
    assertThat(values.get(29)).isCloseTo(0.175, within(1e-9));
    assertThat(frames).containsExactly(60L);
  }

  @Test
  void aTimerThatThrowsDisablesItsBehaviour() {
    watch.after(
        0,
        () -> {
          throw new IllegalStateException("late");
        });
    watch.after(0, this::note);

    assertThatThrownBy(() -> step(1))
        .isInstanceOf(ScriptException.class)
        .hasMessageContaining("Watch")
        .hasMessageEndingWith("late");
    assertThat(watch.isEnabled()).isFalse();
    assertThat(frames).isEmpty();
  }

  @Test
  void theTimeScaleSlowsTicksFixedStepsAndTimersAlike() {
    watch.after(0.5, this::note);
    scene.clock().setTimeScale(0.5);
    step(60);

    assertThat(watch.ticked).isCloseTo(0.5, within(1e-9)).isEqualTo(scene.clock().time());
    assertThat(watch.fixedTicks).isEqualTo(30);
    assertThat(frames).containsExactly(60L);
  }

  @Test
  void aPauseStopsTimeAndKeepsTheScale() {
    watch.after(0, this::note);
    scene.clock().setTimeScale(2);
    scene.clock().setPaused(true);
    step(60);
    assertThat(scene.clock().time() + watch.fixedTicks + frames.size()).isZero();
    assertThat(scene.clock().realTime()).isCloseTo(1, within(1e-9));

    scene.clock().setPaused(false);
    step(1);
    assertThat(watch.fixedTicks).isEqualTo(2);
  }

  @Test
  void aSceneMayHaveAnotherFixedRate() {
    try (Scene slow = Scene.builder().fixedRate(16).build()) {
      Watch watched =
          slow.world()
              .createGameObject("Watch")
              .addComponent(Script.class)
              .addBehaviour(Watch.class);
      for (int frame = 0; frame < 64; frame++) {
        slow.step(1.0 / 64);
      }
      assertThat(watched.fixedTicks).isEqualTo(16);
    }
  }
}
