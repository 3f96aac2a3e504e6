package dev.trunnion.importer.map;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An LDtk project's tilesets, which become parts of the map as its layers ask for them. */
final class LdtkTilesets {
  private final MapFiles files;
  private final MapDocument document;
  private final Map<Integer, Node> byUid = new HashMap<>();

  LdtkTilesets(Node definitions, MapFiles files, MapDocument document) {
    this.files = files;
    this.document = document;
    definitions.items().forEach(tileset -> byUid.put(tileset.get("uid").whole(), tileset));
  }

  /** Returns the name of the part that has a tileset's tiles, for cells of some size. */
  String partOf(Node uid, int cellSize, Node layerDefinition) {
    Node definition = find(uid);
    int size = definition.get("tileGridSize").positive();
    String part =
        "tileset/"
            + definition.get("identifier").text()
            + (size == cellSize ? "" : "/" + layerDefinition.get("identifier").text());
    if (document.hasTileset(part)) {
      return part;
    }
    ObjectNode tileset = document.addTileset(part, cellSize);
    int spare = cellSize - size;
    tileset
        .putArray("sheets")
        .addObject()
        .put("texture", pathOf(definition))
        .put("tileWidth", size)
        .put("tileHeight", size)
        .put("margin", definition.get("padding").count())
        .put("spacing", definition.get("spacing").count())
        .put("columns", definition.get("__cWid").count())
        .set(
            "offset",
            MapDocument.numbers(
                spare * layerDefinition.get("tilePivotX").number(0),
                spare * (1 - layerDefinition.get("tilePivotY").number(0))));
    for (Node tag : definition.get("enumTags").items()) {
      for (Node tile : tag.get("tileIds").items()) {
        dataOf(tileset, tile).put(tag.get("enumValueId").text(), "true");
      }
    }
    for (Node custom : definition.get("customData").items()) {
      dataOf(tileset, custom.get("tileId")).put("data", custom.get("data").text(""));
    }
    return part;
  }

  /** Returns the name of the part that has a tile with no picture for each value of an IntGrid. */
  String partOfValues(Node layerDefinition, int cellSize) {
    String part = "values/" + layerDefinition.get("identifier").text();
    if (!document.hasTileset(part)) {
      ObjectNode tileset = document.addTileset(part, cellSize);
      for (Node value : layerDefinition.get("intGridValues").items()) {
        dataOf(tileset, value.get("value")).put("type", value.get("identifier").text(""));
      }
    }
    return part;
  }

  MapDocument.@Nullable Picture pictureOf(Node rectangle) {
    String path = rectangle.isAbsent() ? null : pathOf(find(rectangle.get("tilesetUid")));
    return path == null
        ? null
        : new MapDocument.Picture(
            path,
            rectangle.get("x").count(),
            rectangle.get("y").count(),
            rectangle.get("w").positive(),
            rectangle.get("h").positive());
  }

  private @Nullable String pathOf(Node definition) {
    if (definition.has("relPath")) {
      return files.picture(definition.get("relPath"));
    }
    files.warn(
        definition,
        "the tileset \"%s\" has no file, as LDtk's own icons have none, so its tiles are not drawn"
            .formatted(definition.get("identifier").text("")));
    return null;
  }

  private Node find(Node uid) {
    Node definition = byUid.get(uid.whole());
    if (definition == null) {
      throw uid.mismatch("the uid of a tileset");
    }
    return definition;
  }

  private static ObjectNode dataOf(ObjectNode tileset, Node tile) {
    return tileset
        .withObjectProperty("tiles")
        .withObjectProperty(String.valueOf(tile.count()))
        .withObjectProperty("data");
  }
}
