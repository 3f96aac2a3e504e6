package dev.trunnion.display.internal;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.display.Quality;
import dev.trunnion.display.VideoMode;
import dev.trunnion.display.WindowMode;
import dev.trunnion.model.Texture;
import dev.trunnion.scene.Event;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The state behind the Display service. Only the game and {@link DisplayEvent}s change it, and a
 * window only reads it, so it is the same in a replay.
 */
public final class DisplayState {
  /** A cursor's picture, and its pixel that points. */
  public record Cursor(AssetRef<Texture> picture, int hotspotX, int hotspotY) {}

  public final Event<Boolean> focusChanged = new Event<>();
  public final Event<WindowMode> modeChanged = new Event<>();
  public final @Nullable AssetRef<Texture> icon;

  public String title;
  public WindowMode mode;
  public int windowWidth;
  public int windowHeight;

  /**
   * Rises when the game sets the size, so that a window can tell that from the player's resizing.
   */
  public int sizeRequests;

  /** Null for the desktop's. */
  public @Nullable VideoMode fullscreenVideoMode;

  public Monitor monitor;
  public boolean isVsync = true;
  public double frameCap;
  public Quality quality = Quality.HIGH;
  public boolean hasShortcuts = true;
  public boolean hasFocus = true;
  public @Nullable Cursor cursor;

  private final Queue<DisplayEvent> received = new ArrayDeque<>();

  public DisplayState(DisplaySettings settings) {
    icon = settings.icon();
    title = settings.title();
    mode = settings.window().mode();
    windowWidth = settings.window().width();
    windowHeight = settings.window().height();
    monitor = settings.monitor();
  }

  /** Keeps an event until the frame's input is complete, since listeners may read that. */
  public void receive(DisplayEvent event) {
    received.add(event);
  }

  /** Applies the events that were received, and tells the listeners. */
  public void update() {
    while (!received.isEmpty()) {
      apply(received.remove());
    }
  }

  private void apply(DisplayEvent event) {
    if (event instanceof DisplayEvent.FocusChange change && change.hasFocus() != hasFocus) {
      hasFocus = change.hasFocus();
      focusChanged.emit(hasFocus);
    } else if (event instanceof DisplayEvent.ModeChange change && change.mode() != mode) {
      mode = change.mode();
      modeChanged.emit(mode);
    } else if (event instanceof DisplayEvent.Resize resize) {
      windowWidth = resize.width();
      windowHeight = resize.height();
    } else if (event instanceof DisplayEvent.MonitorChange change) {
      monitor = change.monitor();
    }
  }
}
