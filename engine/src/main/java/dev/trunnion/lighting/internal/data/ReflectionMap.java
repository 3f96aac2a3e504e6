package dev.trunnion.lighting.internal.data;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3dc;

/**
 * A baked reflection probe: prefiltered {@link Octahedral} maps along the box's axes, each half the
 * size of the last, for roughnesses in even steps from 0 to 1. They leave out the sky, which the
 * shader adds by its share, so that it stays sharp and can change.
 */
public final class ReflectionMap implements Bake {
  /** Must match probes.glsl. */
  public static final int LEVELS = 5;

  public static final int MIN_SIZE = 64;
  public static final int MAX_SIZE = 512;

  /** From the middle of the box to the point that it was taken from. */
  public final Vector3dc offset;

  public final int size;
  public final List<LightTexels> levels;
  private final ProbeBox box;

  public ReflectionMap(ProbeBox box, Vector3dc offset, int size) {
    this.box = box;
    this.offset = offset;
    this.size = size;
    levels =
        IntStream.range(0, LEVELS)
            .mapToObj(level -> new LightTexels((size >> level) * (size >> level)))
            .toList();
  }

  @Override
  public ProbeBox box() {
    return box;
  }
}
