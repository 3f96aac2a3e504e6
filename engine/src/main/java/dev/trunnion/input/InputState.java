package dev.trunnion.input;

import dev.trunnion.input.internal.InputEvent;
import dev.trunnion.input.internal.InputQueue;
import dev.trunnion.scene.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector2d;

/** What is held now, and what changed since the last frame and since the last fixed step. */
final class InputState {
  /** What one kind of tick has yet to see. The sets hold buttons and the names of actions. */
  static final class Changes {
    final Set<Object> pressed = new HashSet<>();
    final Set<Object> released = new HashSet<>();
    final Vector2d motion = new Vector2d();
    double scroll;

    void clear() {
      pressed.clear();
      released.clear();
      motion.zero();
      scroll = 0;
    }
  }

  /** Where an axis is, and how much of that the filters let through. */
  private static final class Axis {
    final GamepadAxis id;
    double raw;
    double passed;

    Axis(GamepadAxis id) {
      this.id = id;
    }
  }

  final InputQueue queue = new InputQueue();
  final Set<Button> held = new HashSet<>();

  final Vector2d mouse = new Vector2d();

  final List<Input.Filter> filters = new ArrayList<>();

  private final Map<Button, Input.Filter> taken = new HashMap<>();
  private final List<Axis> axes = Stream.of(GamepadAxis.values()).map(Axis::new).toList();
  private final Clock clock;
  private final InputMap map;

  private final Changes sinceFrame = new Changes();
  private final Changes sinceFixedStep = new Changes();
  private final List<Changes> both = List.of(sinceFrame, sinceFixedStep);
  private boolean mouseSeen;

  InputState(Clock clock, InputMap map) {
    this.clock = clock;
    this.map = map;
  }

  Changes changes() {
    return clock.isInFixedStep() ? sinceFixedStep : sinceFrame;
  }

  double axis(GamepadAxis axis) {
    return find(axis).passed;
  }

  boolean anyHeld(List<Button> buttons) {
    for (int i = 0; i < buttons.size(); i++) {
      if (held.contains(buttons.get(i))) {
        return true;
      }
    }
    return false;
  }

  void startFrame() {
    sinceFrame.clear();
    for (InputEvent event = queue.poll(); event != null; event = queue.poll()) {
      apply(event);
    }
    for (int i = 0; i < axes.size(); i++) {
      Axis axis = axes.get(i);
      axis.passed = axis.raw;
      for (int j = 0; j < filters.size(); j++) {
        axis.passed = filters.get(j).pass(axis.id, axis.passed);
      }
    }
    if (clock.isPaused() || clock.timeScale() == 0) {
      // A click in a pause menu must not fire a shot when the game resumes.
      sinceFixedStep.clear();
    }
  }

  void endFixedStep() {
    sinceFixedStep.clear();
  }

  private void apply(InputEvent event) {
    if (event instanceof InputEvent.Press press) {
      setHeld(press.button(), press.down());
    } else if (event instanceof InputEvent.Tilt tilt) {
      find(tilt.axis()).raw = tilt.value();
      if (tilt.axis() == GamepadAxis.LEFT_TRIGGER || tilt.axis() == GamepadAxis.RIGHT_TRIGGER) {
        setHeld(GamepadButton.valueOf(tilt.axis().name()), tilt.value() >= 0.5);
      }
    } else if (event instanceof InputEvent.Point point) {
      if (mouseSeen) {
        both.forEach(changes -> changes.motion.add(point.x() - mouse.x, point.y() - mouse.y));
      }
      mouse.set(point.x(), point.y());
      mouseSeen = true;
    } else if (event instanceof InputEvent.Scroll scroll) {
      both.forEach(changes -> changes.scroll += scroll.notches());
    } else if (event instanceof InputEvent.Jump) {
      mouseSeen = false;
    }
  }

  @SuppressWarnings("EnumOrdinal") // The list is made from values().
  private Axis find(GamepadAxis axis) {
    return axes.get(axis.ordinal());
  }

  private boolean isFiltered(Button button, boolean down) {
    Input.Filter taker = down ? taken.get(button) : taken.remove(button);
    if (taker != null && !down) {
      taker.released(button);
    }
    for (int i = 0; taker == null && down && !held.contains(button) && i < filters.size(); i++) {
      if (filters.get(i).takes(button)) {
        taker = filters.get(i);
        taken.put(button, taker);
      }
    }
    return taker != null;
  }

  private void setHeld(Button button, boolean down) {
    if (isFiltered(button, down) || held.contains(button) == down) {
      return;
    }
    // An action changes with this button only if none of its others is down.
    held.remove(button);
    List<Object> changed = new ArrayList<>(List.of(button));
    map.actions.forEach(
        (name, buttons) -> {
          if (buttons != null && buttons.contains(button) && !anyHeld(buttons)) {
            changed.add(name);
          }
        });
    if (down) {
      held.add(button);
    }
    both.forEach(changes -> (down ? changes.pressed : changes.released).addAll(changed));
  }
}
