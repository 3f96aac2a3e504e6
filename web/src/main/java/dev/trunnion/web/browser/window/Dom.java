package dev.trunnion.web.browser.window;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.gamepad.Gamepad;

/** The parts of the DOM that TeaVM's bindings lack. */
final class Dom {
  private Dom() {}

  /** Listens actively, so that the listener can prevent scrolling. */
  @JSBody(
      params = {"target", "type", "listener"},
      script = "target.addEventListener(type, listener, {passive: false});")
  static native <E extends Event> void on(JSObject target, String type, EventListener<E> listener);

  /** Returns a string property of an event, or "" if it has none. */
  @JSBody(
      params = {"event", "name"},
      script = "return event[name] || '';")
  static native String text(JSObject event, String name);

  @JSBody(
      params = {"event", "name"},
      script = "return event[name] || 0;")
  static native double number(JSObject event, String name);

  @JSBody(
      params = {"event", "name"},
      script = "return !!event[name];")
  static native boolean flag(JSObject event, String name);

  @JSBody(params = "event", script = "return event.getModifierState('AltGraph');")
  static native boolean isAltGraph(JSObject event);

  @JSBody(params = "event", script = "return event.clipboardData.getData('text/plain');")
  static native String pasted(JSObject event);

  /** The clipboard's own API is refused in a frame, which is where sites embed games. */
  @JSBody(
      params = "text",
      script =
          "var put = function(e) { e.clipboardData.setData('text/plain', text); e.preventDefault(); };"
              + "document.addEventListener('copy', put); document.execCommand('copy'); document.removeEventListener('copy', put);")
  static native void copy(String text);

  @JSBody(params = "element", script = "element.focus({preventScroll: true});")
  static native void focus(JSObject element);

  @JSBody(script = "return document.hasFocus() && !document.hidden;")
  static native boolean hasFocus();

  /** Returns whether the player has just clicked or pressed a key, which some requests need. */
  @JSBody(script = "return navigator.userActivation.isActive;")
  static native boolean isActivated();

  @JSBody(script = "return !!document.pointerLockElement;")
  static native boolean isPointerLocked();

  @JSBody(
      params = "canvas",
      script =
          "if (canvas.requestPointerLock) Promise.resolve(canvas.requestPointerLock()).catch(function() {});")
  static native void lockPointer(JSObject canvas);

  @JSBody(script = "document.exitPointerLock();")
  static native void unlockPointer();

  @JSBody(
      params = {"canvas", "id"},
      script = "try { canvas.setPointerCapture(id); } catch (lockedOrGone) {}")
  static native void capturePointer(JSObject canvas, double id);

  @JSBody(script = "return !!document.fullscreenEnabled;")
  static native boolean allowsFullscreen();

  @JSBody(script = "return !!document.fullscreenElement;")
  static native boolean isFullscreen();

  @JSBody(
      params = "on",
      script =
          "(on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(function() {});")
  static native void setFullscreen(boolean on);

  @JSBody(script = "return navigator.language || '';")
  static native String language();

  @JSBody(
      params = "index",
      script =
          "try { var pad = navigator.getGamepads()[index]; } catch (forbidden) {}"
              + "return pad && pad.connected && pad.mapping === 'standard' ? pad : null;")
  static native @Nullable Gamepad gamepad(int index);

  @JSBody(
      params = {"pad", "index"},
      script = "return pad.buttons[index] ? pad.buttons[index].value : 0;")
  static native double button(Gamepad pad, int index);

  @JSBody(
      params = {"pad", "index"},
      script = "return pad.axes[index] || 0;")
  static native double axis(Gamepad pad, int index);
}
