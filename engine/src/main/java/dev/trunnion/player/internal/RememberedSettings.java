package dev.trunnion.player.internal;

import dev.trunnion.audio.Audio;
import dev.trunnion.audio.AudioBus;
import dev.trunnion.display.Display;
import dev.trunnion.display.VideoMode;
import dev.trunnion.display.WindowMode;
import dev.trunnion.display.internal.DisplayState;
import dev.trunnion.display.internal.Monitor;
import dev.trunnion.platform.internal.Size;
import dev.trunnion.preferences.Preferences;
import dev.trunnion.scene.Phase;
import dev.trunnion.scene.Scene;
import dev.trunnion.translation.Translations;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The project setting {@code remember}: applies the display's settings, the volumes and the
 * language from the preferences before any script runs, and stores each one when it changes.
 */
public final class RememberedSettings {
  /** What a project can have remembered. */
  public enum Group {
    DISPLAY,
    VOLUMES,
    LANGUAGE
  }

  /** How a window opens, before there is a scene. */
  public record WindowStart(Size size, WindowMode mode, @Nullable VideoMode videoMode) {}

  private static final String MODE = "display.mode";
  private static final String SIZE = "display.size";
  private static final String VIDEO_MODE = "display.videoMode";
  private static final String VSYNC = "display.vsync";
  private static final String QUALITY = "display.quality";
  private static final String VOLUME = "volume.";
  private static final String LANGUAGE = "language";

  /** No monitor has it, so it stands for the desktop's. */
  private static final VideoMode NO_VIDEO_MODE = new VideoMode(1, 1, 0);

  /** A setting, with the value that it last had. */
  private final class Watch implements Runnable {
    private final String key;
    private final Supplier<@Nullable Object> getter;
    private @Nullable Object seen;

    Watch(String key, Supplier<@Nullable Object> getter) {
      this.key = key;
      this.getter = getter;
      seen = getter.get();
    }

    @Override
    public void run() {
      Object value = getter.get();
      if (Objects.equals(value, seen)) {
        return;
      }
      seen = value;
      if (value == null) {
        preferences.remove(key);
      } else {
        preferences.set(key, value);
      }
    }
  }

  private final Preferences preferences;

  /** Each stores a setting if it has changed, and otherwise allocates nothing. */
  private final List<Runnable> watches = new ArrayList<>();

  private Size size = Size.DEFAULT;

  private RememberedSettings(Preferences preferences) {
    this.preferences = preferences;
  }

  /** Returns how to open a project's window for a player with some preferences. */
  static WindowStart windowStart(ProjectSettings settings, Supplier<Preferences> stored) {
    WindowMode mode = settings.display().window().mode();
    if (!settings.remembered().contains(Group.DISPLAY)) {
      return new WindowStart(settings.window(), mode, null);
    }
    Preferences preferences = stored.get();
    return new WindowStart(
        preferences.get(SIZE, settings.window()),
        preferences.get(MODE, mode),
        videoModeIn(preferences));
  }

  static void install(Scene scene, ProjectSettings settings) {
    RememberedSettings remembered = new RememberedSettings(scene.api(Preferences.class));
    if (settings.remembered().contains(Group.DISPLAY)) {
      remembered.addDisplay(scene.api(Display.class), scene.api(DisplayState.class));
    }
    if (settings.remembered().contains(Group.VOLUMES)) {
      scene.api(Audio.class).buses().forEach(remembered::addVolume);
    }
    if (settings.remembered().contains(Group.LANGUAGE)) {
      remembered.addLanguage(scene.api(Translations.class));
    }
    scene.addSystem(Phase.EFFECTS, seconds -> remembered.storeChanges());
    scene.releaseOnClose(remembered::storeChanges);
  }

  private void addDisplay(Display display, DisplayState state) {
    preferences
        .apply(MODE, display.mode(), display::setMode)
        .apply(VSYNC, display.isVsync(), display::setVsync)
        .apply(QUALITY, display.quality(), display::setQuality);
    display.setFullscreenVideoMode(videoModeIn(preferences));
    // A window has already opened at the stored size, unless an option gave it another.
    if (state.monitor.equals(Monitor.HEADLESS)) {
      Size stored = preferences.get(SIZE, sizeOf(display));
      state.windowWidth = stored.width();
      state.windowHeight = stored.height();
    }
    watches.add(new Watch(MODE, display::mode));
    if (!display.isInBrowser()) {
      watches.add(new Watch(SIZE, () -> sizeOf(display)));
    }
    watches.add(new Watch(VIDEO_MODE, () -> state.fullscreenVideoMode));
    watches.add(new Watch(VSYNC, display::isVsync));
    watches.add(new Watch(QUALITY, display::quality));
  }

  private void addVolume(AudioBus bus) {
    String key = VOLUME + bus.name();
    preferences.apply(key, bus.volume(), bus::setVolume);
    double[] seen = {bus.volume()};
    watches.add(
        () -> {
          if (bus.volume() != seen[0]) {
            seen[0] = bus.volume();
            preferences.set(key, seen[0]);
          }
        });
  }

  private void addLanguage(Translations translations) {
    preferences.apply(LANGUAGE, translations.systemLanguage(), translations::setLanguage);
    watches.add(new Watch(LANGUAGE, translations::language));
  }

  private void storeChanges() {
    for (int i = 0; i < watches.size(); i++) {
      watches.get(i).run();
    }
  }

  /** Allocates only when the size has changed. */
  private Size sizeOf(Display display) {
    if (size.width() != display.windowWidth() || size.height() != display.windowHeight()) {
      size = new Size(display.windowWidth(), display.windowHeight());
    }
    return size;
  }

  private static @Nullable VideoMode videoModeIn(Preferences preferences) {
    VideoMode stored = preferences.get(VIDEO_MODE, NO_VIDEO_MODE);
    return stored.equals(NO_VIDEO_MODE) ? null : stored;
  }
}
