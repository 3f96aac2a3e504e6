package dev.trunnion.model.internal;

import dev.trunnion.asset.AssetLoader;
import dev.trunnion.asset.Assets;
import dev.trunnion.internal.gpu.Sampling;
import dev.trunnion.model.Texture;

/** Lets {@link Assets} load image files. */
public final class TextureLoader implements AssetLoader {
  @Override
  public boolean accepts(String path) {
    return path.endsWith(".png") || path.endsWith(".jpg") || path.endsWith(".jpeg");
  }

  @Override
  public Object load(String path, Assets assets) {
    return new Texture(new EncodedImage(path, assets.read(path)), Sampling.SMOOTH);
  }
}
