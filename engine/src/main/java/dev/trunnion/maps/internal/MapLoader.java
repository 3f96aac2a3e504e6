package dev.trunnion.maps.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.trunnion.asset.Assets;
import dev.trunnion.asset.internal.FileLoader;
import dev.trunnion.asset.internal.ImportedFile;
import dev.trunnion.format.internal.JsonReader;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.schema.Value;

/** The asset loader for the maps of Tiled and LDtk, which the importer turns into JSON. */
public final class MapLoader extends FileLoader {
  MapLoader() {
    super(Prefab.class, ".tmx", ".tmj", ".ldtk");
  }

  @Override
  public boolean isImported(String path) {
    return true;
  }

  /** It needs the game's script classes. */
  @Override
  public boolean isThreadSafe() {
    return false;
  }

  /** Goes by Tiled's words and does not parse, so that a damaged map still gets a map's error. */
  @Override
  public boolean recognisesJson(byte[] contents) {
    String text = new String(contents, ISO_8859_1);
    return ImportedFile.isResult(contents)
        ? text.contains("{\"tilesets\":")
        : text.contains("\"tilelayer\"") || text.contains("\"nextobjectid\"");
  }

  @Override
  public Object load(String path, Assets assets) {
    Value result =
        JsonReader.read(path, ImportedFile.load(path, assets.read(path), assets).contents());
    return new MapBuilder(path, result, assets).build();
  }
}
