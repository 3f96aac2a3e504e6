package dev.trunnion.maps.internal;

import dev.trunnion.asset.AssetLoader;
import dev.trunnion.maps.MapObject;
import dev.trunnion.scene.internal.BuiltInPlugin;
import java.util.List;

/** Declares the maps of Tiled and LDtk as assets. */
public final class MapPlugin implements BuiltInPlugin {
  @Override
  public List<Class<?>> savedTypes() {
    return List.of(MapObject.class);
  }

  @Override
  public List<AssetLoader> assetLoaders() {
    return List.of(new MapLoader());
  }
}
