package dev.trunnion.display.internal;

import dev.trunnion.display.VideoMode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a game may know of a monitor: the desktop's video mode, and all of them, smallest first.
 *
 * @param isInBrowser whether the game is shown on it by a web page
 */
public record Monitor(VideoMode desktop, List<VideoMode> modes, boolean isInBrowser) {
  /** Stands in where there is no window, so that a menu of resolutions is never empty. */
  public static final Monitor HEADLESS = new Monitor(new VideoMode(1920, 1080, 60), List.of());

  public Monitor(VideoMode desktop, List<VideoMode> modes) {
    this(desktop, modes, false);
  }

  /** Sorts the modes, and adds the desktop's if they lack it. */
  public Monitor {
    modes =
        Stream.concat(modes.stream(), Stream.of(desktop))
            .distinct()
            .sorted(
                Comparator.comparingLong((VideoMode mode) -> (long) mode.width() * mode.height())
                    .thenComparingInt(VideoMode::width)
                    .thenComparingInt(VideoMode::refreshRate))
            .toList();
  }
}
