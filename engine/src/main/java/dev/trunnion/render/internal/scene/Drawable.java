package dev.trunnion.render.internal.scene;

import dev.trunnion.asset.Assets;

/** A component other than a MeshRenderer that draws geometry, and counts in {@link SceneBounds}. */
public interface Drawable {
  /** Widens some bounds by what it draws, and counts its triangles. */
  default void addTo(SceneBounds bounds, Assets assets) {}
}
