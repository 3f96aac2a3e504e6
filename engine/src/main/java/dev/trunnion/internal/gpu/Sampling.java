package dev.trunnion.internal.gpu;

/** How a texture is read: beyond its edges, and whether magnified texels blend. */
public record Sampling(Wrap wrapU, Wrap wrapV, boolean smooth) {
  public static final Sampling DEFAULT = new Sampling(Wrap.REPEAT, Wrap.REPEAT, true);

  /** What lies beyond an edge. */
  public enum Wrap {
    REPEAT,
    MIRROR,
    CLAMP
  }
}
