package dev.trunnion.model;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.model.internal.HdrImage;

/**
 * The light from all directions: an equirectangular Radiance {@code .hdr} file, with -Z in its
 * middle.
 */
public final class Panorama {
  private final HdrImage image;

  /** For the engine's loaders. It is not part of the public API. */
  public Panorama(HdrImage image) {
    this.image = image;
  }

  /** Returns a reference to a panorama, such as {@code skies/dusk.hdr}. */
  public static AssetRef<Panorama> ref(String path) {
    return new AssetRef<>(Panorama.class, path);
  }

  /** For the engine's renderer. It is not part of the public API. */
  public HdrImage image() {
    return image;
  }
}
