package dev.trunnion.editor.feature.tilemap;

import dev.trunnion.tilemap.Tilemap;
import java.util.function.UnaryOperator;

/**
 * What the tools paint with.
 *
 * @param terrain the terrain that its one tile stands for, or empty
 */
record Brush(Stamp stamp, String terrain) {
  static final Brush NONE = of(Stamp.of(Tilemap.EMPTY));

  static Brush of(Stamp stamp) {
    return new Brush(stamp, "");
  }

  boolean autotiles() {
    return !terrain.isEmpty();
  }

  /** Returns this flipped or turned. A terrain chooses its own tiles, and stays as it is. */
  Brush with(UnaryOperator<Stamp> change) {
    return autotiles() ? this : of(change.apply(stamp));
  }
}
