package dev.trunnion.input;

import dev.trunnion.scene.Scene;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.joml.Vector2d;

/**
 * The state of the keyboard and the mouse, reached from a behaviour by {@code api(Input.class)}.
 *
 * <p>It does not change during a frame. Each press and release is seen by exactly one {@code tick}
 * and by exactly one {@code fixedTick}, however many of either a frame has. What happens while game
 * time stands still reaches no {@code fixedTick}.
 */
public final class Input {
  private final Scene scene;
  private final Queue<Runnable> events = new ArrayDeque<>();
  private final Set<Button> held = new HashSet<>();
  private final Changes sinceFrame = new Changes();
  private final Changes sinceFixedStep = new Changes();
  private final List<Changes> both = List.of(sinceFrame, sinceFixedStep);
  private final Vector2d mouse = new Vector2d();
  private boolean mouseSeen;

  Input(Scene scene) {
    this.scene = scene;
  }

  /** Returns whether a button is down. */
  public boolean isHeld(Button button) {
    return held.contains(button);
  }

  /** Returns whether a button went down since the last tick of this kind. */
  public boolean wasPressed(Button button) {
    return changes().pressed.contains(button);
  }

  /** Returns whether a button came up since the last tick of this kind. */
  public boolean wasReleased(Button button) {
    return changes().released.contains(button);
  }

  /** Returns the pointer's position in pixels from the top left of the picture. */
  public Vector2d mousePosition() {
    return mousePosition(new Vector2d());
  }

  /** Fills {@code dest} with the pointer's position in pixels from the top left of the picture. */
  public Vector2d mousePosition(Vector2d dest) {
    return dest.set(mouse);
  }

  /** Returns how many pixels the pointer moved since the last tick of this kind. */
  public Vector2d mouseDelta() {
    return mouseDelta(new Vector2d());
  }

  /** Fills {@code dest} with how many pixels the pointer moved since the last tick of this kind. */
  public Vector2d mouseDelta(Vector2d dest) {
    return dest.set(changes().motion);
  }

  /**
   * Returns the notches that the wheel turned away from the user since the last tick of this kind.
   */
  public double scrollDelta() {
    return changes().scroll;
  }

  /** Puts a button down from the next frame on. */
  public void press(Button button) {
    events.add(
        () -> {
          if (held.add(button)) {
            both.forEach(changes -> changes.pressed.add(button));
          }
        });
  }

  /** Lets a button up from the next frame on. */
  public void release(Button button) {
    events.add(
        () -> {
          if (held.remove(button)) {
            both.forEach(changes -> changes.released.add(button));
          }
        });
  }

  /** Puts the pointer at a position from the next frame on. Its first position is no motion. */
  public void moveMouse(double x, double y) {
    events.add(
        () -> {
          if (mouseSeen) {
            both.forEach(changes -> changes.motion.add(x - mouse.x, y - mouse.y));
          }
          mouse.set(x, y);
          mouseSeen = true;
        });
  }

  /** Turns the wheel in the next frame. */
  public void scroll(double notches) {
    events.add(() -> both.forEach(changes -> changes.scroll += notches));
  }

  void startFrame() {
    sinceFrame.clear();
    while (!events.isEmpty()) {
      events.remove().run();
    }
    if (scene.clock().isPaused() || scene.clock().timeScale() == 0) {
      // A click in a pause menu must not fire a shot when the game resumes.
      sinceFixedStep.clear();
    }
  }

  void endFixedStep() {
    sinceFixedStep.clear();
  }

  private Changes changes() {
    return scene.clock().isInFixedStep() ? sinceFixedStep : sinceFrame;
  }

  private static final class Changes {
    final Set<Button> pressed = new HashSet<>();
    final Set<Button> released = new HashSet<>();
    final Vector2d motion = new Vector2d();
    double scroll;

    void clear() {
      pressed.clear();
      released.clear();
      motion.zero();
      scroll = 0;
    }
  }
}
