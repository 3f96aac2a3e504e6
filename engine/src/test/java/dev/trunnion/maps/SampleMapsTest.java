package dev.trunnion.maps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.asset.internal.AssetPaths;
import dev.trunnion.format.internal.JsonReader;
import dev.trunnion.schema.Value;
import dev.trunnion.tilemap.TileOrientation;
import dev.trunnion.tilemap.Tilemap;
import dev.trunnion.world.GameObject;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector2i;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Public maps, each beside a {@code .expected.json} of another parser's counts. */
class SampleMapsTest {
  private static final String EXPECTED = ".expected.json";

  @TestFactory
  Stream<DynamicTest> eachMapHasItsExpectedValues(@TempDir Path root) throws IOException {
    String folder = System.getProperty("trunnion.imports");
    Assumptions.assumeTrue(folder != null, "the property trunnion.imports names no folder");
    Map<String, Path> all = AssetPaths.filesIn(Path.of(folder), FileVisitOption.FOLLOW_LINKS);
    List<String> files =
        all.keySet().stream().filter(file -> file.matches("(tmx|tmj|ldtk)-.*")).toList();
    for (String file : files) {
      Files.createDirectories(root.resolve(file).getParent());
      Files.write(root.resolve(file), Files.readAllBytes(all.get(file)));
    }
    assertThat(files).isNotEmpty();
    return files.stream()
        .filter(file -> all.containsKey(file + EXPECTED))
        .map(file -> DynamicTest.dynamicTest(file, () -> check(new MapProject(root), file)));
  }

  private static void check(MapProject project, String file) throws IOException {
    Value expected =
        JsonReader.read(file, Files.readAllBytes(project.root.resolve(file + EXPECTED)));
    GameObject map = project.load(file).findById("map");
    if (file.endsWith(".ldtk")) {
      expected.get("levels").asList().forEach(level -> checkLevel(child(map, level), level));
    } else {
      expected
          .get("tileLayers")
          .asList()
          .forEach(layer -> checkTiles(child(map, layer), layer, expected));
      for (Value layer : expected.get("objectLayers").asList()) {
        assertThat(child(map, layer).children()).hasSize((int) layer.get("objects").asLong());
      }
    }
    project.assertMutantsLoadOrAreLocated(file, file, Integer.getInteger("trunnion.mutants", 2));
  }

  private static void checkTiles(GameObject layer, Value expected, Value ofMap) {
    Tilemap map = layer.getComponent(Tilemap.class);
    assertThat(totalsOf(List.of(map)))
        .containsExactly(
            expected.get("nonEmptyTiles").asLong(),
            expected.get("flippedTiles").asLong(),
            expected.get("sumOfGids").asLong());
    List<Value> size = ofMap.get("tileSize").asList();
    assertThat(map.cellSize().y()).isEqualTo(size.get(1).asDouble() / size.get(0).asDouble());
    assertThat(map.layout().name()).isEqualToIgnoringCase(ofMap.get("orientation").asString());
    Vector2i min = new Vector2i();
    Vector2i max = new Vector2i();
    map.bounds(min, max);
    assertThat(
            map.layout() == Tilemap.Layout.ISOMETRIC
                ? Value.ofNumbers(-1 - max.y, -1 - max.x, -1 - min.y, -1 - min.x)
                : Value.ofNumbers(min.x, -1 - max.y, max.x, -1 - min.y))
        .isEqualTo(expected.get("cellBounds"));
  }

  private static void checkLevel(GameObject level, Value expected) {
    MapObject described = level.getComponent(MapObject.class);
    assertThat(Value.ofNumbers(16 * described.size().x(), 16 * described.size().y()))
        .isEqualTo(expected.get("size"));
    // A level in a linear layout has -1 for its place.
    if (!expected.get("world").equals(Value.ofNumbers(-1, -1))) {
      assertThat(
              Value.ofNumbers(
                  16 * level.transform().worldPosition().x(),
                  0 - 16 * level.transform().worldPosition().y()))
          .isEqualTo(expected.get("world"));
    }
    for (Value layer : expected.get("layers").asList()) {
      GameObject object = child(level, layer);
      long[] tiles = totalsOf(tilemapsOf(object, false));
      long entities =
          object.children().stream()
              .filter(each -> each.getComponent(MapObject.class) != null)
              .count();
      assertThat(List.of(tiles[0], tiles[1], totalsOf(tilemapsOf(object, true))[0], entities))
          .isEqualTo(
              Stream.of("tiles", "flippedTiles", "intGridCells", "entities")
                  .map(key -> layer.get(key).asLong())
                  .toList());
    }
  }

  private static List<Tilemap> tilemapsOf(GameObject layer, boolean ofValues) {
    return Stream.concat(Stream.of(layer), layer.children().stream())
        .filter(
            each ->
                each.getComponent(Tilemap.class) != null
                    && each.name().equals("Values") == ofValues)
        .map(each -> each.getComponent(Tilemap.class))
        .toList();
  }

  /** Returns the count of tiles, that of flipped ones, and the sum of their gids. */
  private static long[] totalsOf(List<Tilemap> maps) {
    long[] totals = new long[3];
    for (Tilemap map : maps) {
      map.forEachTile(
          (x, y, tile, orientation) -> {
            totals[0]++;
            totals[1] += orientation == TileOrientation.UPRIGHT ? 0 : 1;
            totals[2] += tile + 1;
          });
    }
    return totals;
  }

  private static GameObject child(GameObject parent, Value expected) {
    String name = expected.get("name").asString();
    return parent.children().stream()
        .filter(each -> each.name().equals(name))
        .findFirst()
        .orElseThrow();
  }
}
