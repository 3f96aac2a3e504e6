package dev.trunnion.input.internal;

import dev.trunnion.input.Button;
import dev.trunnion.input.GamepadAxis;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The events that the next frame will see. Those that the game itself queued come first; it queues
 * them again in a replay, so only the rest are recorded.
 */
public final class InputQueue {
  private final Deque<InputEvent> own = new ArrayDeque<>();
  private final Deque<InputEvent> outside = new ArrayDeque<>();
  private final Set<Button> pressed = new LinkedHashSet<>();
  private final Set<GamepadAxis> tilted = new LinkedHashSet<>();

  public void add(InputEvent event) {
    outside.add(event);
  }

  public @Nullable InputEvent poll() {
    return own.isEmpty() ? outside.poll() : own.poll();
  }

  /** Says that all events so far are the game's own, as they are at the end of a frame. */
  public void claim() {
    while (!outside.isEmpty()) {
      own.add(outside.remove());
    }
  }

  /** Removes and returns the events since the last {@link #claim}. */
  public List<InputEvent> takeOutside() {
    List<InputEvent> events = List.copyOf(outside);
    outside.clear();
    return events;
  }

  /** Queues a frame's events from outside, and notes what they leave held. */
  public void feed(List<InputEvent> events) {
    for (InputEvent event : events) {
      if (event instanceof InputEvent.Press press) {
        note(pressed, press.button(), press.down());
      } else if (event instanceof InputEvent.Tilt tilt) {
        note(tilted, tilt.axis(), tilt.value() != 0);
      }
      outside.add(event);
    }
  }

  /** Lets go of all that was fed, for a player who takes over from a recording. */
  public void letGo() {
    outside.clear();
    pressed.forEach(button -> add(new InputEvent.Press(button, false)));
    tilted.forEach(axis -> add(new InputEvent.Tilt(axis, 0)));
    add(new InputEvent.Jump());
  }

  private static <T> void note(Set<T> set, T member, boolean belongs) {
    if (belongs) {
      set.add(member);
    } else {
      set.remove(member);
    }
  }
}
