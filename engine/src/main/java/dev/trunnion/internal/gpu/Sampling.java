package dev.trunnion.internal.gpu;

/** How a texture is read: beyond its edges, and whether texels blend as it grows and shrinks. */
public record Sampling(
    Wrap wrapU, Wrap wrapV, boolean smoothLarger, boolean smoothSmaller, boolean mipmaps) {
  public static final Sampling SMOOTH = new Sampling(Wrap.REPEAT, Wrap.REPEAT, true, true, true);

  public Sampling clamped() {
    return new Sampling(Wrap.CLAMP, Wrap.CLAMP, smoothLarger, smoothSmaller, mipmaps);
  }

  /** Returns this with texels as crisp squares. Without mipmaps they stay so when they shrink. */
  public Sampling pixelated(boolean keepMipmaps) {
    return new Sampling(wrapU, wrapV, false, keepMipmaps, keepMipmaps);
  }
}
