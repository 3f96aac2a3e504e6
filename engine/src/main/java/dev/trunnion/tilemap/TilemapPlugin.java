package dev.trunnion.tilemap;

import dev.trunnion.asset.Assets;
import dev.trunnion.asset.internal.LoadDiagnostics;
import dev.trunnion.scene.ObjectKind;
import dev.trunnion.scene.Plugin;
import dev.trunnion.scene.Remark;
import dev.trunnion.scene.Scene;
import dev.trunnion.scene.internal.BuiltInPlugin;
import dev.trunnion.schema.internal.EngineOnly;
import dev.trunnion.tilemap.internal.TilemapValidator;
import dev.trunnion.world.GameObject;
import java.util.Collection;
import java.util.List;

/** Declares tilemaps and tilesets. */
public final class TilemapPlugin implements Plugin, BuiltInPlugin {
  /** Makes the plugin. */
  public TilemapPlugin() {}

  @Override
  public List<Class<?>> savedTypes() {
    return List.of(Tilemap.class, Tileset.class);
  }

  @Override
  public List<ObjectKind> objectKinds() {
    return List.of(new ObjectKind("2D/Tilemap", object -> object.addComponent(Tilemap.class)));
  }

  @Override
  public List<Remark> remarksOn(GameObject object, Assets assets) {
    return TilemapValidator.on(object, assets);
  }

  @Override
  @EngineOnly
  public void checkFiles(Collection<String> files, Assets assets, LoadDiagnostics diagnostics) {
    files.stream()
        .filter(file -> file.endsWith(".tileset.json"))
        .forEach(file -> TilemapValidator.checkFile(file, assets, diagnostics));
  }

  /** Tilemaps need no system: the renderer and physics follow their changes. */
  @Override
  public void install(Scene scene) {}
}
