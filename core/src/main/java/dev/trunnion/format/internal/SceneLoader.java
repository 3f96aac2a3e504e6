package dev.trunnion.format.internal;

import dev.trunnion.asset.AssetLoader;
import dev.trunnion.asset.Assets;
import dev.trunnion.format.SceneFile;

/** Lets {@link Assets} load scenes and prefabs. */
public final class SceneLoader implements AssetLoader {
  @Override
  public boolean accepts(String path) {
    return path.endsWith(".scene.json") || path.endsWith(".prefab.json");
  }

  @Override
  public Object load(String path, Assets assets) {
    return SceneFile.parse(path, assets.read(path), assets::warn);
  }
}
