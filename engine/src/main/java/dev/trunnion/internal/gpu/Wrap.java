package dev.trunnion.internal.gpu;

/** What lies beyond the edge of a texture. */
public enum Wrap {
  REPEAT,
  MIRROR,
  CLAMP
}
