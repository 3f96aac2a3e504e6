package dev.trunnion.input;

import static dev.trunnion.input.GamepadAxis.LEFT_X;
import static dev.trunnion.input.GamepadButton.SOUTH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trunnion.input.internal.InputEvent;
import dev.trunnion.input.internal.InputQueue;
import dev.trunnion.scene.Behaviour;
import dev.trunnion.scene.Scene;
import dev.trunnion.scene.Script;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GamepadTest {
  static final class Lobby extends Behaviour {
    final List<String> heard = new ArrayList<>();

    @Override
    protected void beginPlay() {
      Input input = api(Input.class);
      subscribe(input.gamepadConnected(), pad -> heard.add("+" + pad.index() + " " + pad.name()));
      subscribe(input.gamepadDisconnected(), pad -> heard.add("-" + pad.index()));
    }

    @Override
    protected void fixedTick(double seconds) {
      if (api(Input.class).gamepad(1).wasPressed(SOUTH)) {
        heard.add("fixed");
      }
    }
  }

  private final Scene scene = Scene.builder().plugin(new InputPlugin()).build();
  private final Input input = scene.api(Input.class);
  private final Gamepad one = input.gamepad(0);
  private final Gamepad two = input.gamepad(1);

  private void step() {
    scene.step(1.0 / 60);
  }

  private Lobby lobby() {
    Lobby lobby =
        scene.world().createGameObject("L").addComponent(Script.class).addBehaviour(Lobby.class);
    step();
    return lobby;
  }

  @Test
  void eachGamepadHasItsOwnActionsAndAxesWithoutTheKeyboards() {
    input.map().actions.put("jump", List.of(Key.SPACE, SOUTH));
    InputMap.Axis move = new InputMap.Axis();
    move.gamepad = LEFT_X;
    move.positive.addAll(List.of(Key.D, GamepadButton.DPAD_RIGHT));
    input.map().axes.put("move", move);
    input.press(Key.SPACE);
    input.press(Key.D);
    one.moveAxis(LEFT_X, -1);
    two.press(SOUTH);
    two.press(GamepadButton.DPAD_RIGHT);
    step();

    assertThat(one.isHeld("jump") || one.wasPressed("jump")).isFalse();
    assertThat(two.isHeld("jump") && two.wasPressed("jump")).isTrue();
    assertThat(List.of(one.axis("move"), two.axis("move"), input.axis("move")))
        .containsExactly(-1.0, 1.0, 0.0);
    step();
    assertThat(two.wasPressed("jump")).isFalse();
  }

  @Test
  void inputReadsTheFirstConnectedGamepadWhicheverThatIs() {
    one.connect("a");
    two.press(SOUTH);
    two.moveAxis(LEFT_X, 1);
    step();
    assertThat(input.isHeld(SOUTH)).isFalse();
    assertThat(input.axis(LEFT_X)).isZero();

    one.disconnect();
    step();
    assertThat(input.isHeld(SOUTH)).isTrue();
    assertThat(input.axis(LEFT_X)).isOne();

    one.connect("a");
    step();
    assertThat(input.wasReleased(SOUTH)).isTrue();
    assertThat(two.isHeld(SOUTH)).isTrue();
  }

  @Test
  void theLastSlotWorksWhileThoseBeforeItAreEmpty() {
    Gamepad last = input.gamepad(Gamepad.MAX_COUNT - 1);
    last.press(SOUTH);
    last.moveAxis(LEFT_X, 1);
    step();
    assertThat(last.wasPressed(SOUTH)).isTrue();
    assertThat(last.axis(LEFT_X)).isOne();

    last.disconnect();
    step();
    assertThat(last.wasPressed(SOUTH)).isFalse();
    assertThat(last.axis(LEFT_X)).isZero();
  }

  @Test
  void whatIsSimulatedOnInputGoesToTheFirstGamepad() {
    input.release(SOUTH);
    step();
    assertThat(input.gamepads()).isEmpty();

    input.press(SOUTH);
    input.moveAxis(GamepadAxis.RIGHT_TRIGGER, 1);
    step();
    assertThat(input.gamepads()).containsExactly(one);
    assertThat(one.isHeld(SOUTH) && one.isHeld(GamepadButton.RIGHT_TRIGGER)).isTrue();
  }

  @Test
  void unpluggingReleasesWhatWasHeld() {
    one.connect("a");
    two.press(SOUTH);
    two.moveAxis(GamepadAxis.LEFT_TRIGGER, 1);
    step();
    two.disconnect();
    step();

    assertThat(two.isConnected()).isFalse();
    assertThat(two.wasReleased(SOUTH) && two.wasReleased(GamepadButton.LEFT_TRIGGER)).isTrue();
    assertThat(two.axis(GamepadAxis.LEFT_TRIGGER)).isZero();
  }

  @Test
  void eachConnectionIsAnnouncedOnce() {
    Lobby lobby = lobby();
    two.connect("DualSense");
    step();
    two.connect("DualSense");
    one.disconnect();
    two.disconnect();
    step();

    assertThat(lobby.heard).containsExactly("+1 DualSense", "-1");
  }

  @Test
  void aPressReachesOneFixedTickAndNoneFromAPause() {
    Lobby lobby = lobby();
    one.connect("a");
    two.press(SOUTH);
    scene.step(3.0 / 60);
    two.release(SOUTH);
    two.press(SOUTH);
    scene.clock().setPaused(true);
    step();
    scene.clock().setPaused(false);
    scene.step(3.0 / 60);

    assertThat(lobby.heard).containsOnlyOnce("fixed");
  }

  @Test
  void aFilterTakesOnlyFromTheFirstGamepad() {
    input.addFilter(
        new Input.Filter() {
          @Override
          public boolean takes(Button button) {
            return true;
          }

          @Override
          public void released(Button button) {}

          @Override
          public double pass(GamepadAxis axis, double value) {
            return 0;
          }
        });
    for (Gamepad pad : List.of(one, two)) {
      pad.press(SOUTH);
      pad.moveAxis(LEFT_X, 1);
    }
    step();

    assertThat(List.of(one.isHeld(SOUTH), two.isHeld(SOUTH))).containsExactly(false, true);
    assertThat(List.of(one.axis(LEFT_X), two.axis(LEFT_X))).containsExactly(0.0, 1.0);
  }

  @Test
  void takingOverFromARecordingReleasesEveryGamepad() {
    InputQueue queue = scene.api(InputQueue.class);
    queue.feed(
        List.of(
            new InputEvent.GamepadPress(0, SOUTH, true), new InputEvent.GamepadMove(1, LEFT_X, 1)));
    step();
    queue.releaseAll();
    step();

    assertThat(one.wasReleased(SOUTH)).isTrue();
    assertThat(two.axis(LEFT_X)).isZero();
  }

  @Test
  void misuseIsRefusedByName() {
    assertThatThrownBy(() -> input.gamepad(16)).hasMessageContaining("from 0 to 15");
    assertThatThrownBy(() -> two.moveAxis(LEFT_X, 2)).hasMessageContaining("from -1 to 1");
    assertThatThrownBy(() -> two.wasPressed("fly")).hasMessageContaining("no input action");
  }
}
