package dev.trunnion.input;

import dev.trunnion.input.internal.InputQueue;
import dev.trunnion.scene.Clock;
import dev.trunnion.scene.Event;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All gamepad slots. The first connected gamepad also passes through the filters and into {@link
 * Input}'s own buttons, beside the keyboard and the mouse.
 */
final class GamepadSlots {
  private static final String SIMULATED_NAME = "Gamepad";

  final List<Gamepad> all;
  final Event<Gamepad> connected = new Event<>();
  final Event<Gamepad> disconnected = new Event<>();

  private final List<GamepadState> states;
  private final ButtonState shared;
  private final FilterChain filters;
  private final Queue<Runnable> announcements = new ArrayDeque<>();
  private List<Gamepad> inUse = List.of();

  /** The slots from here on have never had a gamepad, so a frame has nothing to do in them. */
  private int firstUnusedSlot = 1;

  GamepadSlots(
      Clock clock, InputMap map, InputQueue queue, ButtonState shared, FilterChain filters) {
    this.shared = shared;
    this.filters = filters;
    states =
        Stream.generate(() -> new GamepadState(new ButtonState(clock, map)))
            .limit(Gamepad.MAX_COUNT)
            .toList();
    all =
        IntStream.range(0, Gamepad.MAX_COUNT)
            .mapToObj(index -> new Gamepad(index, states.get(index), map, queue))
            .toList();
  }

  List<Gamepad> inUse() {
    return inUse;
  }

  /** Returns the slot of the first connected gamepad, or 0 if there is none. */
  int first() {
    return inUse.isEmpty() ? 0 : inUse.get(0).index();
  }

  void connect(int index, String name) {
    states.get(index).name = name;
    setConnected(index, true);
  }

  void disconnect(int index) {
    GamepadState state = states.get(index);
    List.copyOf(state.down).forEach(button -> press(index, button, false));
    state.axes.forEach(axis -> axis.raw = 0);
    setConnected(index, false);
  }

  void press(int index, GamepadButton button, boolean down) {
    GamepadState state = states.get(index);
    if (down) {
      connectIfEmpty(index);
      state.down.add(button);
    } else {
      state.down.remove(button);
    }
    if (index != first()) {
      state.buttons.set(button, down);
    } else if (!filters.consumes(button, down)) {
      state.buttons.set(button, down);
      shared.set(button, down);
    }
  }

  void move(int index, GamepadAxis axis, double value) {
    if (value != 0) {
      connectIfEmpty(index);
    }
    states.get(index).axis(axis).raw = value;
    if (axis == GamepadAxis.LEFT_TRIGGER || axis == GamepadAxis.RIGHT_TRIGGER) {
      press(index, GamepadButton.valueOf(axis.name()), value >= 0.5);
    }
  }

  void startFrame() {
    for (int i = 0; i < firstUnusedSlot; i++) {
      states.get(i).buttons.startFrame();
    }
  }

  void endFixedStep() {
    for (int i = 0; i < firstUnusedSlot; i++) {
      states.get(i).buttons.endFixedStep();
    }
  }

  void filterAxes() {
    for (int index = 0; index < firstUnusedSlot; index++) {
      List<GamepadState.Axis> axes = states.get(index).axes;
      for (int i = 0; i < axes.size(); i++) {
        GamepadState.Axis axis = axes.get(i);
        axis.passed = index == first() ? filters.pass(axis.id, axis.raw) : axis.raw;
      }
    }
  }

  /** Tells listeners of the frame's connections, once its input is complete. */
  void announce() {
    while (!announcements.isEmpty()) {
      announcements.remove().run();
    }
  }

  private void connectIfEmpty(int index) {
    if (!states.get(index).isConnected) {
      connect(index, SIMULATED_NAME);
    }
  }

  private void setConnected(int index, boolean isConnected) {
    firstUnusedSlot = Math.max(firstUnusedSlot, index + 1);
    if (states.get(index).isConnected == isConnected) {
      return;
    }
    int oldFirst = first();
    states.get(index).isConnected = isConnected;
    inUse = all.stream().filter(Gamepad::isConnected).toList();
    if (first() != oldFirst) {
      for (GamepadButton button : states.get(oldFirst).down) {
        filters.consumes(button, false);
        shared.set(button, false);
      }
      GamepadState next = states.get(first());
      next.down.stream().filter(next.buttons::isHeld).forEach(button -> shared.set(button, true));
    }
    announcements.add(() -> (isConnected ? connected : disconnected).emit(all.get(index)));
  }
}
