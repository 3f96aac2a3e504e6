package dev.trunnion.tilemap;

import dev.trunnion.scene.Plugin;
import dev.trunnion.scene.internal.BuiltInPlugin;
import java.util.List;

/** Declares tilemaps and tilesets. */
public final class TilemapPlugin implements Plugin, BuiltInPlugin {
  /** Makes the plugin. */
  public TilemapPlugin() {}

  @Override
  public List<Class<?>> savedTypes() {
    return List.of(Tilemap.class, Tileset.class);
  }
}
