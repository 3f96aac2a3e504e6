package dev.trunnion.web.browser.window;

import dev.trunnion.input.Input;
import dev.trunnion.input.Key;
import dev.trunnion.input.MouseButton;
import dev.trunnion.input.internal.InputEvent;
import dev.trunnion.input.internal.InputQueue;
import dev.trunnion.scene.Scene;
import java.util.List;
import org.joml.Vector2d;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;

/**
 * Sends a game its mouse, or the first finger as one, and locks the pointer while the game captures
 * it.
 */
final class PointerEvents {
  /** In the order of the bits of a pointer event's {@code buttons}. */
  private static final List<MouseButton> BUTTONS = List.of(MouseButton.values());

  /** A notch of the wheel, in pixels, in lines and in pages. */
  private static final double[] NOTCH_BY_DELTA_MODE = {100, 3, 1};

  private final HTMLCanvasElement canvas;
  private final Input input;
  private final InputQueue queue;
  private final KeyboardEvents keyboard;
  private final Vector2d position = new Vector2d();
  private int buttons;
  private boolean wasCaptured;

  /** Whether the end of the lock that is to come is the game's own doing. */
  private boolean isUnlocking;

  PointerEvents(HTMLCanvasElement canvas, Scene scene, KeyboardEvents keyboard) {
    this.canvas = canvas;
    this.keyboard = keyboard;
    input = scene.api(Input.class);
    queue = scene.api(InputQueue.class);
    for (String type : List.of("pointerdown", "pointermove", "pointerup", "pointercancel")) {
      Dom.on(canvas, type, this::update);
    }
    // The first would take the focus from a text field, and the last go back a page.
    for (String type : List.of("mousedown", "contextmenu", "mouseup")) {
      Dom.on(canvas, type, Event::preventDefault);
    }
    Dom.on(canvas, "wheel", this::scroll);
    Dom.on(Window.current(), "blur", event -> setButtons(0));
    Dom.on(HTMLDocument.current(), "pointerlockchange", event -> lockChanged());
  }

  /** A browser may refuse the lock until the next click, which asks again. */
  void follow() {
    if (input.isCursorCaptured() && !wasCaptured) {
      Dom.lockPointer(canvas);
    } else if (!input.isCursorCaptured()) {
      unlock();
    }
    wasCaptured = input.isCursorCaptured();
  }

  /** Ends a lock, without the Escape that a player's doing so means. */
  void unlock() {
    if (Dom.isPointerLocked()) {
      isUnlocking = true;
      Dom.unlockPointer();
    }
  }

  private void update(Event event) {
    if (!Dom.flag(event, "isPrimary")) {
      return;
    }
    if (event.getType().equals("pointerdown")) {
      begin(event);
    } else if (event.getType().equals("pointerup")) {
      keyboard.takeFocus();
    }
    if (!event.getType().equals("pointercancel")) {
      move(event);
    }
    setButtons((int) Dom.number(event, "buttons"));
  }

  private void setButtons(int now) {
    for (int i = 0; i < BUTTONS.size(); i++) {
      if (((now & ~buttons) >> i & 1) != 0) {
        input.press(BUTTONS.get(i));
      } else if (((buttons & ~now) >> i & 1) != 0) {
        input.release(BUTTONS.get(i));
      }
    }
    buttons = now;
  }

  private void begin(Event event) {
    keyboard.takeFocus();
    if (!Dom.text(event, "pointerType").equals("mouse")) {
      // A finger has not moved from where it was last lifted.
      queue.add(new InputEvent.CursorWarp());
    } else if (input.isCursorCaptured() && !Dom.isPointerLocked()) {
      Dom.lockPointer(canvas);
      return;
    }
    Dom.capturePointer(canvas, Dom.number(event, "pointerId"));
  }

  private void move(Event event) {
    double density = (double) canvas.getWidth() / Math.max(canvas.getClientWidth(), 1);
    if (Dom.isPointerLocked()) {
      position.add(
          density * Dom.number(event, "movementX"), density * Dom.number(event, "movementY"));
    } else {
      position.set(Dom.number(event, "offsetX"), Dom.number(event, "offsetY")).mul(density);
    }
    input.moveMouse(position.x, position.y);
  }

  private void scroll(Event event) {
    event.preventDefault();
    double notch = NOTCH_BY_DELTA_MODE[(int) Dom.number(event, "deltaMode")];
    queue.add(
        new InputEvent.Scroll(
            Dom.number(event, "deltaX") / notch, 0 - Dom.number(event, "deltaY") / notch));
  }

  /** The browser keeps the Escape that ends a lock to itself, but games pause by that key. */
  private void lockChanged() {
    queue.add(new InputEvent.CursorWarp());
    if (!Dom.isPointerLocked()) {
      if (input.isCursorCaptured() && Dom.hasFocus() && !isUnlocking) {
        input.press(Key.ESCAPE);
        input.release(Key.ESCAPE);
      }
      isUnlocking = false;
    }
  }
}
