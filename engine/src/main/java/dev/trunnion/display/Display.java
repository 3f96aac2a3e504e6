package dev.trunnion.display;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.display.internal.DisplayEvent;
import dev.trunnion.display.internal.DisplayState;
import dev.trunnion.display.internal.WindowSection;
import dev.trunnion.input.internal.InputQueue;
import dev.trunnion.model.Texture;
import dev.trunnion.scene.Event;
import dev.trunnion.world.internal.Preconditions;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The game's window and its monitor: fullscreen, size, vsync, the frame cap, the graphics quality,
 * the title, the cursor and the focus. A behaviour looks this service up with {@code
 * api(Display.class)}.
 *
 * <pre>{@code
 * Display display = api(Display.class);
 * display.setMode(WindowMode.BORDERLESS).setVsync(false).setFrameCap(144);
 * subscribe(display.focusChanged(), focused -> scene().clock().setPaused(!focused));
 * }</pre>
 *
 * <p>A getter returns what was set at once, and the window follows after the frame. Headless and in
 * the editor, the settings are kept and nothing follows them. All that can be read here is the same
 * in a replay.
 */
public final class Display {
  private static final int LONGEST_CURSOR_SIDE = 256;

  private final DisplayState state;
  private final InputQueue queue;
  private final Assets assets;

  Display(DisplayState state, InputQueue queue, Assets assets) {
    this.state = state;
    this.queue = queue;
    this.assets = assets;
  }

  /** Returns the window's mode. It starts as the project's {@code window.mode}. */
  public WindowMode mode() {
    return state.mode;
  }

  /** Sets the window's mode. Both kinds of fullscreen use the monitor that the window is on. */
  public Display setMode(WindowMode mode) {
    state.mode = requireNonNull(mode);
    return this;
  }

  /** Is emitted when the player or the system changes the mode, but not by {@link #setMode}. */
  public Event<WindowMode> modeChanged() {
    return state.modeChanged;
  }

  /** Returns whether F11 and Alt+Enter toggle fullscreen, as they do at first. */
  public boolean hasFullscreenShortcuts() {
    return state.hasShortcuts;
  }

  /** Sets whether F11 and Alt+Enter toggle fullscreen. */
  public Display setFullscreenShortcuts(boolean enabled) {
    state.hasShortcuts = enabled;
    return this;
  }

  /** Returns the width that the window has when it is windowed, as last set or resized. */
  public int windowWidth() {
    return state.windowWidth;
  }

  /** Returns the height that the window has when it is windowed, as last set or resized. */
  public int windowHeight() {
    return state.windowHeight;
  }

  /**
   * Sets the size that the window has when it is windowed. It is multiplied by the desktop's scale,
   * so the picture may have more pixels: the {@code Viewport} says how many.
   *
   * @throws IllegalArgumentException if a side is not from 1 to 16,384
   */
  public Display setWindowSize(int width, int height) {
    Preconditions.between(this, "a window's width", width, 1, WindowSection.LONGEST_SIDE);
    Preconditions.between(this, "a window's height", height, 1, WindowSection.LONGEST_SIDE);
    state.windowWidth = width;
    state.windowHeight = height;
    state.sizeRequests++;
    return this;
  }

  /**
   * Returns the video modes of the monitor that the window is on, smallest first. With no window
   * there is one, of 1920 by 1080 at 60 Hz.
   */
  public List<VideoMode> videoModes() {
    return state.monitor.modes();
  }

  /** Returns the video mode that the window's monitor has for the desktop. */
  public VideoMode desktopVideoMode() {
    return state.monitor.desktop();
  }

  /**
   * Returns whether the game is in a web page, which decides its size, video mode and vsync. A
   * replay answers as its recording did.
   */
  public boolean isInBrowser() {
    return state.monitor.isInBrowser();
  }

  /** Returns the video mode for {@link WindowMode#FULLSCREEN}: the one set, or the desktop's. */
  public VideoMode fullscreenVideoMode() {
    return Objects.requireNonNullElse(state.fullscreenVideoMode, desktopVideoMode());
  }

  /**
   * Sets the video mode for {@link WindowMode#FULLSCREEN}, or with null the desktop's. A monitor
   * that lacks it uses its nearest, so a choice that was saved with another monitor is safe.
   */
  public Display setFullscreenVideoMode(@Nullable VideoMode mode) {
    state.fullscreenVideoMode = mode;
    return this;
  }

  /** Returns whether each frame waits for the monitor's refresh, as it does at first. */
  public boolean isVsync() {
    return state.isVsync;
  }

  /** Sets whether each frame waits for the monitor's refresh. */
  public Display setVsync(boolean vsync) {
    state.isVsync = vsync;
    return this;
  }

  /** Returns the most frames a second, or 0 for no limit, as there is at first. */
  public double frameCap() {
    return state.frameCap;
  }

  /**
   * Sets the most frames a second, or with 0 no limit.
   *
   * @throws IllegalArgumentException if it is not 0 and less than 10, where the game would slow
   *     down
   */
  public Display setFrameCap(double framesPerSecond) {
    state.frameCap =
        Preconditions.require(
            framesPerSecond == 0 || framesPerSecond >= 10,
            this,
            "a frame cap",
            framesPerSecond,
            "10 or more, or 0 for none");
    return this;
  }

  /** Returns the graphics quality preset, which is {@link Quality#HIGH} at first. */
  public Quality quality() {
    return state.quality;
  }

  /** Sets the graphics quality preset. Screenshots and the editor's Play follow it too. */
  public Display setQuality(Quality quality) {
    state.quality = requireNonNull(quality);
    return this;
  }

  /** Returns the window's title. It starts as the project's {@code name}. */
  public String title() {
    return state.title;
  }

  /** Sets the window's title. */
  public Display setTitle(String title) {
    state.title = requireNonNull(title);
    return this;
  }

  /** Returns the cursor's picture, or null for the system's arrow. */
  public @Nullable AssetRef<Texture> cursor() {
    return state.cursor == null ? null : state.cursor.picture();
  }

  /**
   * Sets the cursor's picture, and its pixel that points, from the top left. A picture that does
   * not load gives a warning and the system's arrow.
   *
   * @throws IllegalArgumentException if a side is over 256 pixels, or the hotspot is outside
   */
  public Display setCursor(AssetRef<Texture> picture, int hotspotX, int hotspotY) {
    Texture texture = assets.internals().getOrWarn(requireNonNull(picture));
    if (texture != null) {
      if (Math.max(texture.width(), texture.height()) > LONGEST_CURSOR_SIDE) {
        throw new IllegalArgumentException(
            picture.path() + " is over 256 pixels a side, too large for a cursor; scale it down");
      }
      Preconditions.between(this, "a cursor's hotspotX", hotspotX, 0, texture.width() - 1);
      Preconditions.between(this, "a cursor's hotspotY", hotspotY, 0, texture.height() - 1);
    }
    state.cursor = new DisplayState.Cursor(picture, hotspotX, hotspotY);
    return this;
  }

  /** Brings back the system's arrow. */
  public Display resetCursor() {
    state.cursor = null;
    return this;
  }

  /** Returns whether the window has the keyboard. A game starts with it, with no window too. */
  public boolean hasFocus() {
    return state.hasFocus;
  }

  /** Is emitted with the new {@link #hasFocus} as a frame starts, also while the game is paused. */
  public Event<Boolean> focusChanged() {
    return state.focusChanged;
  }

  /** Simulates gaining or losing the focus, from the next frame on. */
  public void simulateFocus(boolean hasFocus) {
    queue.add(new DisplayEvent.FocusChange(hasFocus));
  }
}
