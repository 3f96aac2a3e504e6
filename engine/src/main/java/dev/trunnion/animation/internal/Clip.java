package dev.trunnion.animation.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of a model's animations. */
public final class Clip {
  public final String name;
  public final double duration;
  final Track[] tracks;

  /**
   * Made when the clip is first played. Games on several threads may each make it, to the same
   * effect.
   */
  private volatile @Nullable Frames frames;

  public Clip(String name, List<Track> tracks) {
    this.name = name;
    this.tracks = tracks.toArray(Track[]::new);
    duration =
        Math.max(
            0,
            tracks.stream()
                .mapToDouble(track -> track.times[track.times.length - 1])
                .max()
                .orElse(0));
  }

  /**
   * Fills {@code dest} with four numbers for each track. Rotations are a little off unit length.
   */
  void sample(double time, double[] dest) {
    Frames packed = frames;
    if (packed == null) {
      packed = new Frames(tracks);
      frames = packed;
    }
    packed.sample(time, dest);
    for (int track : packed.others) {
      tracks[track].sample(time, dest, 4 * track);
    }
  }
}
