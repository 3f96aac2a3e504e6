package dev.trunnion.web.browser.window;

import static java.util.Objects.requireNonNullElse;

import dev.trunnion.asset.Assets;
import dev.trunnion.display.VideoMode;
import dev.trunnion.display.WindowMode;
import dev.trunnion.display.internal.DisplayEvent;
import dev.trunnion.display.internal.DisplayState;
import dev.trunnion.display.internal.Monitor;
import dev.trunnion.format.internal.Png;
import dev.trunnion.input.Input;
import dev.trunnion.input.Key;
import dev.trunnion.input.internal.InputQueue;
import dev.trunnion.input.internal.KeyboardLayout;
import dev.trunnion.model.Texture;
import dev.trunnion.model.internal.EncodedImage;
import dev.trunnion.platform.internal.GameWindow;
import dev.trunnion.platform.internal.GamepadPoller;
import dev.trunnion.scene.Scene;
import dev.trunnion.web.browser.page.Page;
import java.util.Base64;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Screen;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;

/**
 * The page's canvas as a game's window. The page decides its size, and it has the screen's own
 * pixels.
 */
public final class CanvasWindow implements GameWindow {
  /** A browser does not tell it. */
  private static final int UNKNOWN_REFRESH_RATE = 0;

  /** The devices of a game that is played, and not replayed. */
  private record Devices(KeyboardEvents keyboard, PointerEvents pointer, GamepadPoller gamepads) {}

  private final HTMLCanvasElement canvas;
  private final Assets assets;
  private final InputQueue queue;
  private final DisplayState game;
  private final @Nullable Devices devices;
  private String title = "";
  private DisplayState.@Nullable Cursor cursor;
  private boolean hadFocus = true;
  private boolean asksFullscreen;
  private int seenWidth;
  private int seenHeight;

  /** Connects a game, which gets nothing from the page unless it is {@code live}. */
  public CanvasWindow(Page page, Scene scene, boolean live) {
    canvas = page.getCanvas();
    assets = scene.assets();
    queue = scene.api(InputQueue.class);
    game = scene.api(DisplayState.class);
    devices = live ? connect(page, scene) : null;
  }

  public static Monitor monitor() {
    Screen screen = Window.current().getScreen();
    double density = Window.current().getDevicePixelRatio();
    return new Monitor(
        new VideoMode(
            (int) Math.max(screen.getWidth() * density, 1),
            (int) Math.max(screen.getHeight() * density, 1),
            UNKNOWN_REFRESH_RATE),
        List.of(),
        true);
  }

  public static String language() {
    return Dom.language();
  }

  public static KeyboardLayout keyboardLayout(Page page) {
    Map<Key, String> labels = new EnumMap<>(Key.class);
    for (Key key : Key.values()) {
      labels.put(
          key, KeyboardEvents.labelOf(requireNonNullElse(page.keyLabel(KeyCodes.codeOf(key)), "")));
    }
    return new KeyboardLayout(labels);
  }

  /**
   * Has something done when the tab is hidden or the page is left, which may be its last moment.
   */
  public static void onHidden(Runnable work) {
    Dom.on(Window.current(), "pagehide", event -> work.run());
    Dom.on(
        HTMLDocument.current(),
        "visibilitychange",
        event -> {
          if (Dom.flag(HTMLDocument.current(), "hidden")) {
            work.run();
          }
        });
  }

  @Override
  public boolean poll() {
    double density = Window.current().getDevicePixelRatio();
    resize(density);
    if (!title.equals(game.title)) {
      title = game.title;
      HTMLDocument.current().setTitle(title);
    }
    if (devices != null) {
      devices.keyboard().follow(density);
      devices.pointer().follow();
      devices.gamepads().poll();
      followCursor();
      followMode(devices.pointer());
      reportFocus();
    }
    return true;
  }

  /** Returns the most frames a second that the game wants, or 0. */
  public double frameCap() {
    return devices == null ? 0 : game.frameCap;
  }

  @Override
  public boolean isMinimised() {
    return width() == 0 || height() == 0;
  }

  @Override
  public int width() {
    return canvas.getWidth();
  }

  @Override
  public int height() {
    return canvas.getHeight();
  }

  /** The browser shows the canvas when the frame's callback returns. */
  @Override
  public void swap() {}

  @Override
  public void close() {
    if (Dom.isPointerLocked()) {
      Dom.unlockPointer();
    }
    if (Dom.isFullscreen()) {
      Dom.setFullscreen(false);
    }
  }

  private Devices connect(Page page, Scene scene) {
    KeyboardEvents keyboard = new KeyboardEvents(canvas, scene, keyboardLayout(page));
    Dom.on(
        HTMLDocument.current(),
        "fullscreenchange",
        event -> {
          if (!Dom.isFullscreen() && asksFullscreen) {
            leaveFullscreen();
          }
        });
    // A hidden tab has no frames in which to notice it.
    Dom.on(Window.current(), "blur", event -> reportFocus());
    onHidden(this::reportFocus);
    return new Devices(
        keyboard,
        new PointerEvents(canvas, scene, keyboard),
        new GamepadPoller(scene.api(Input.class), new BrowserJoysticks()));
  }

  private void resize(double density) {
    int width = (int) Math.round(canvas.getClientWidth() * density);
    int height = (int) Math.round(canvas.getClientHeight() * density);
    if (width != seenWidth || height != seenHeight) {
      seenWidth = width;
      seenHeight = height;
      canvas.setWidth(width);
      canvas.setHeight(height);
      if (devices != null && !isMinimised() && !Dom.isFullscreen()) {
        queue.add(new DisplayEvent.Resize(canvas.getClientWidth(), canvas.getClientHeight()));
      }
    }
  }

  /** Fullscreen waits for the player's next click or key. */
  private void followMode(PointerEvents pointer) {
    boolean wanted = game.mode != WindowMode.WINDOWED;
    if (wanted && !Dom.allowsFullscreen()) {
      leaveFullscreen();
    } else if (wanted != asksFullscreen && (!wanted || Dom.isActivated())) {
      asksFullscreen = wanted;
      if (!wanted && Dom.isFullscreen()) {
        // The lock would end with fullscreen, just as it does by Escape.
        pointer.unlock();
      }
      Dom.setFullscreen(wanted);
    }
  }

  private void leaveFullscreen() {
    queue.add(new DisplayEvent.ModeChange(WindowMode.WINDOWED));
  }

  private void reportFocus() {
    if (Dom.hasFocus() != hadFocus) {
      hadFocus = !hadFocus;
      queue.add(new DisplayEvent.FocusChange(hadFocus));
    }
  }

  private void followCursor() {
    if (!Objects.equals(cursor, game.cursor)) {
      cursor = game.cursor;
      Texture picture = cursor == null ? null : assets.internals().getOrWarn(cursor.picture());
      canvas
          .getStyle()
          .setProperty(
              "cursor",
              cursor == null || picture == null
                  ? ""
                  : "url("
                      + urlOf(picture.image())
                      + ") "
                      + cursor.hotspotX()
                      + " "
                      + cursor.hotspotY()
                      + ", auto");
    }
  }

  private static String urlOf(EncodedImage image) {
    byte[] rgba = new byte[4 * image.width() * image.height()];
    image.decode(4, pixels -> pixels.get(rgba));
    return "data:image/png;base64,"
        + Base64.getEncoder().encodeToString(Png.encode(image.width(), image.height(), 4, rgba));
  }
}
