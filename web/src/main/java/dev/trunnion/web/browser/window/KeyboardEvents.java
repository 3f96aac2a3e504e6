package dev.trunnion.web.browser.window;

import static java.util.Objects.requireNonNullElse;

import dev.trunnion.input.Input;
import dev.trunnion.input.Key;
import dev.trunnion.input.internal.InputEvent;
import dev.trunnion.input.internal.KeyboardLayout;
import dev.trunnion.input.internal.TextInput;
import dev.trunnion.scene.Scene;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.dom.html.TextRectangle;

/**
 * Sends a game its keys and typed text. While a text field is edited, an invisible input element
 * has the focus, since only that gets dead keys, the IME, pastes and a phone's keyboard.
 */
final class KeyboardEvents {
  /** Reload, fullscreen and the developer's tools. */
  private static final Set<Key> THE_BROWSERS = EnumSet.of(Key.F5, Key.F11, Key.F12);

  /** The shortcuts that would change the invisible element, or select the page. */
  private static final Set<Key> EDITING = EnumSet.of(Key.A, Key.C, Key.X, Key.Y, Key.Z);

  /**
   * A zero-width space that stays in the invisible element. Some phones' keyboards send no key for
   * Backspace, and show it only by deleting this.
   */
  private static final String SENTINEL = "\u200B";

  private final HTMLCanvasElement canvas;
  private final HTMLInputElement field =
      (HTMLInputElement) HTMLDocument.current().createElement("input");
  private final Input input;
  private final TextInput text;

  /** The key that the game was sent for each that is down. */
  private final Map<Key, Key> held = new EnumMap<>(Key.class);

  private KeyboardLayout layout;
  private boolean isEditing;

  /** The key of a paste whose text has yet to arrive. */
  private @Nullable Key pasting;

  KeyboardEvents(HTMLCanvasElement canvas, Scene scene, KeyboardLayout layout) {
    this.canvas = canvas;
    this.layout = layout;
    input = scene.api(Input.class);
    text = scene.api(TextInput.class);
    // A smaller font would make phones zoom in on it.
    field.setAttribute(
        "style", "position: fixed; width: 1px; opacity: 0; pointer-events: none; font-size: 16px");
    field.setAttribute("autocapitalize", "off");
    field.setAttribute("autocomplete", "off");
    field.setAttribute("tabindex", "-1");
    field.setValue(SENTINEL);
    HTMLDocument.current().getBody().appendChild(field);
    for (JSObject target : new JSObject[] {canvas, field}) {
      Dom.on(target, "keydown", this::keyDown);
    }
    // The focus may have moved within the page since a key went down.
    Dom.on(Window.current(), "keyup", this::keyUp);
    Dom.on(field, "input", this::edited);
    Dom.on(field, "compositionend", this::composed);
    Dom.on(field, "paste", this::pasted);
    Dom.on(Window.current(), "blur", event -> releaseAll());
    takeFocus();
  }

  /** Follows the game after its frame, with the picture's pixels to one of the page's. */
  void follow(double density) {
    if (text.hasCopied) {
      text.hasCopied = false;
      Dom.copy(text.clipboard);
    }
    if (text.target != null) {
      TextRectangle box = canvas.getBoundingClientRect();
      field
          .getStyle()
          .setProperty("left", (int) (box.getLeft() + text.caretTop.x / density) + "px");
      field.getStyle().setProperty("top", (int) (box.getTop() + text.caretTop.y / density) + "px");
    }
    if (isEditing != (text.target != null)) {
      isEditing = !isEditing;
      takeFocus();
    }
  }

  /** A phone opens its keyboard only for a focus that is given as a finger lifts. */
  void takeFocus() {
    Dom.focus(isEditing ? field : canvas);
  }

  private void keyDown(Event event) {
    Key place = placeOf(event);
    String character = Dom.text(event, "key");
    if (Dom.flag(event, "isComposing") || character.equals("Process")) {
      return;
    }
    boolean isCharacter = character.codePointCount(0, character.length()) == 1;
    boolean isShortcut =
        (Dom.flag(event, "ctrlKey") || Dom.flag(event, "metaKey")) && !Dom.isAltGraph(event);
    if (place != null) {
      // A text field's shortcuts go by the label, and all else by the place.
      Key key =
          isShortcut && isEditing && isCharacter
              ? requireNonNullElse(
                  KeyCodes.keyOf("Key" + character.toUpperCase(Locale.ROOT)), place)
              : place;
      if (isEditing
          && (isShortcut ? key == Key.V : key == Key.INSERT && Dom.flag(event, "shiftKey"))) {
        pasting = key;
        return;
      }
      if (isCharacter
          && !isShortcut
          && !Dom.flag(event, "shiftKey")
          && !Dom.flag(event, "altKey")
          && !Dom.isAltGraph(event)) {
        learnLabel(place, character);
      }
      if (held.putIfAbsent(place, key) == null) {
        input.press(key);
      }
      if (isTheGames(key, isShortcut, isCharacter)) {
        event.preventDefault();
      }
    }
    if (isCharacter && !isShortcut && !isEditing) {
      input.type(character);
    }
  }

  /** Returns whether the browser must not act on a key, as by scrolling or saving the page. */
  private boolean isTheGames(Key key, boolean isShortcut, boolean isCharacter) {
    if (isShortcut) {
      // In play, Control may well be for crouching.
      return isEditing ? EDITING.contains(key) : input.isCursorCaptured();
    }
    return !THE_BROWSERS.contains(key)
        && !(isEditing && (isCharacter || KeyboardLayout.isLabelled(key)));
  }

  private void keyUp(Event event) {
    Key place = placeOf(event);
    Key sent = place == null ? null : held.remove(place);
    if (sent != null) {
      input.release(sent);
    }
    if (place == Key.LEFT_SUPER || place == Key.RIGHT_SUPER) {
      // On macOS, a key that is let go under Command sends no event.
      releaseAll();
    }
  }

  /**
   * A phone's keyboard has no places, but names keys such as Backspace and Enter as their codes
   * would.
   */
  private static @Nullable Key placeOf(Event event) {
    String code = Dom.text(event, "code");
    return KeyCodes.keyOf(code.isEmpty() ? Dom.text(event, "key") : code);
  }

  private void releaseAll() {
    held.values().forEach(input::release);
    held.clear();
  }

  /** Most browsers do not tell the layout, so it is learnt from what the keys type. */
  private void learnLabel(Key place, String character) {
    String label = labelOf(character);
    if (KeyboardLayout.isLabelled(place) && !label.equals(layout.labelOf(place))) {
      Map<Key, String> labels = new HashMap<>(layout.differences());
      labels.put(place, label);
      layout = new KeyboardLayout(labels);
      text.queue.add(layout);
    }
  }

  /** Returns a key's capital, unless that is two letters, as for ß. */
  static String labelOf(String character) {
    String capital = character.toUpperCase(Locale.ROOT);
    return capital.length() == character.length() ? capital : character;
  }

  private void edited(Event event) {
    if (Dom.flag(event, "isComposing")) {
      String beforeCaret = field.getValue().substring(0, (int) Dom.number(field, "selectionEnd"));
      text.queue.add(
          new InputEvent.Preedit(typedIn(field.getValue()), typedIn(beforeCaret).length()));
      return;
    }
    if (Dom.text(event, "inputType").equals("deleteContentBackward")
        && field.getValue().isEmpty()
        && !held.containsKey(Key.BACKSPACE)) {
      input.press(Key.BACKSPACE);
      input.release(Key.BACKSPACE);
    }
    commit();
  }

  private void composed(Event event) {
    text.queue.add(new InputEvent.Preedit("", 0));
    commit();
  }

  private void commit() {
    String typed = typedIn(field.getValue());
    if (!typed.isEmpty()) {
      input.type(typed);
    }
    field.setValue(SENTINEL);
  }

  private static String typedIn(String value) {
    return value.replace(SENTINEL, "");
  }

  /** A paste from a menu has no key, and is typed by the element. */
  private void pasted(Event event) {
    if (pasting != null) {
      event.preventDefault();
      text.queue.add(new InputEvent.Clipboard(Dom.pasted(event)));
      input.press(pasting);
      input.release(pasting);
      pasting = null;
    }
  }
}
