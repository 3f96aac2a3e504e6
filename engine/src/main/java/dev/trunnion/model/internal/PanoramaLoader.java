package dev.trunnion.model.internal;

import dev.trunnion.asset.AssetLoader;
import dev.trunnion.asset.Assets;
import dev.trunnion.model.Panorama;

/** Lets {@link Assets} load panoramas. */
public final class PanoramaLoader implements AssetLoader {
  @Override
  public boolean accepts(String path) {
    return path.endsWith(".hdr");
  }

  @Override
  public Object load(String path, Assets assets) {
    return new Panorama(new HdrImage(path, assets.read(path)));
  }
}
