package dev.trunnion.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.asset.AssetSource;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.Problem;
import dev.trunnion.render.SpriteAnimation.Direction;
import dev.trunnion.render.SpriteAnimation.Frame;
import dev.trunnion.scene.Behaviour;
import dev.trunnion.scene.Event;
import dev.trunnion.scene.Scene;
import dev.trunnion.scene.Script;
import dev.trunnion.world.GameObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpriteAnimatorTest {
  private final List<Problem> warnings = new ArrayList<>();
  private final List<String> heard = new ArrayList<>();
  private final Scene scene =
      Scene.builder()
          .assets(new Assets(AssetSource.EMPTY).onWarning(warnings::add))
          .plugin(new RenderPlugin())
          .build();
  private final SpriteAnimation walk =
      new SpriteAnimation().setFrames(List.of(frame("a", 0.1), frame("b", 0.2), frame("c", 0.1)));

  public static final class Ear extends Behaviour {
    void hear(Event<String> event, Consumer<String> listener) {
      subscribe(event, listener);
    }
  }

  @BeforeEach
  void addHero() {
    SpriteSheet sheet = new SpriteSheet().setAnimations(Map.of("walk", walk));
    GameObject hero = scene.world().createGameObject("Hero");
    hero.addComponent(MeshRenderer.class);
    hero.addComponent(Sprite.class).setSheet(scene.assets().put("hero", sheet));
    hero.addComponent(SpriteAnimator.class).play("walk");
    listen();
  }

  private static Frame frame(String sprite, double seconds) {
    Frame frame = new Frame(sprite, seconds);
    frame.cue = sprite;
    return frame;
  }

  private SpriteAnimator animator() {
    return scene.world().find("Hero").getComponent(SpriteAnimator.class);
  }

  private void subscribe(Event<String> event, Consumer<String> listener) {
    scene
        .world()
        .createGameObject("Ear")
        .addComponent(Script.class)
        .addBehaviour(Ear.class)
        .hear(event, listener);
  }

  private void listen() {
    subscribe(animator().cued(), heard::add);
    subscribe(animator().finished(), heard::add);
  }

  /** Returns the sprite that shows halfway through each of some tenths of a second. */
  private String watch(int tenths) {
    StringBuilder shown = new StringBuilder();
    for (int step = 0; step < 6 * tenths; step++) {
      scene.step(1.0 / 60);
      if (step % 6 == 2) {
        shown.append(animator().gameObject().getComponent(Sprite.class).spriteName());
      }
    }
    return shown.toString();
  }

  @ParameterizedTest
  @CsvSource({
    "FORWARD, true, abbcabbc",
    "REVERSE, true, cbbacbba",
    "PING_PONG, true, abbcbbab",
    "PING_PONG_REVERSE, true, cbbabbcb",
    "FORWARD, false, abbccccc",
    "PING_PONG, false, abbcbbaa"
  })
  void eachFrameShowsForItsOwnTime(Direction direction, boolean loops, String expected) {
    walk.setDirection(direction).setLoop(loops);
    assertThat(watch(8)).isEqualTo(expected);
    assertThat(animator().isFinished()).isEqualTo(!loops);
  }

  @Test
  void aLongStepMissesNoCueAndAPauseRepeatsNone() {
    animator().setSpeed(0);
    watch(1);
    animator().setSpeed(33);
    scene.step(1.0 / 60);
    assertThat(heard).containsExactly("a", "b", "c", "a", "b");
  }

  @Test
  void aSavedGameGoesOnFromItsFrameAndFinishesOnce() {
    walk.setLoop(false);
    watch(2);
    scene.restore(scene.snapshot());
    scene.step(0);
    heard.clear();
    listen();
    assertThat(watch(4)).isEqualTo("bccc");
    assertThat(heard).containsExactly("c", "walk");
  }

  @Test
  void aListenerThatPlaysAnotherAnimationHearsNoMoreOfTheFirst() {
    subscribe(animator().setSpeed(33).cued(), cue -> animator().play(""));
    watch(1);
    assertThat(heard).containsExactly("a");
  }

  @Test
  void anUnknownAnimationIsReportedOnce() {
    animator().play("wlak");
    watch(1);
    assertThat(warnings).singleElement().asString().contains("no animation \"wlak\"", "walk");
  }
}
