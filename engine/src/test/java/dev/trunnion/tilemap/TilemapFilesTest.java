package dev.trunnion.tilemap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trunnion.asset.AssetSource;
import dev.trunnion.asset.Assets;
import dev.trunnion.format.SceneFile;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.scene.Scene;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TilemapFilesTest {
  private final Map<String, String> files = new HashMap<>();

  private static String withCells(String cells) {
    return "{'objects': [{'id': 'map', 'name': 'Map', 'components': {'Tilemap': {'cells':\n%s}}}]}"
        .formatted(cells);
  }

  private Scene play(String file) {
    AssetSource source =
        path -> {
          if (!files.containsKey(path)) {
            throw new NoSuchFileException(path);
          }
          return files.get(path).replace('\'', '"').getBytes(UTF_8);
        };
    Scene scene = Scene.builder().assets(new Assets(source)).build();
    scene.load(Prefab.ref(file));
    return scene;
  }

  private static Tilemap mapIn(Scene scene) {
    return scene.world().query(Tilemap.class).first();
  }

  private static String textOf(Prefab saved) {
    return SceneFile.toText(saved).replaceAll("\\s*\n\\s*", "").replace('"', '\'');
  }

  @Test
  void cellsAreSavedAsRunsThatEndAtGapsAndChunks() {
    files.put("a.scene.json", withCells("{'30, 0': '1  2x 3dy . 4', '0,1': 7}"));
    Scene scene = play("a.scene.json");
    assertThat(mapIn(scene).orientation(32, 0)).isEqualTo(TileOrientation.TURNED_270);
    assertThat(textOf(Prefab.capture(scene.world(), scene.assets())))
        .contains("{'0,1': '7','30,0': '1 2x','32,0': '3dy','34,0': '4'}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{'0,0': '1 2z'}|has \"2z\"",
        "{'0,0': '-1'}|has \"-1\"",
        "{'3': '1'}|x and y",
        "{'0,0': '9999999999'}|9999"
      })
  void aFaultyRunIsReportedWithItsLine(String cells, String message) {
    files.put("a.scene.json", withCells(cells));
    assertThatThrownBy(() -> play("a.scene.json"))
        .hasMessageContainingAll("a.scene.json:2:", message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"'sheets': [{'offset': null}]", "'tiles': {'1': {'frames': null}}"})
  void aNullInATilesetIsReportedWithItsLine(String field) {
    files.put("a.scene.json", withCells("{}"));
    files.put("a.tileset.json", "{\n" + field + "}");

    assertThatThrownBy(() -> play("a.scene.json").assets().get(Tileset.ref("a.tileset.json")))
        .hasMessageContainingAll("a.tileset.json:2:", "is null");
  }

  @Test
  void anInstanceOverridesOnlyTheCellsThatDiffer() {
    files.put("room.prefab.json", withCells("{'0,0': '1 1 1 1'}"));
    files.put("a.scene.json", "{'objects': [{'id': 'room', 'prefab': 'room.prefab.json'}]}");
    Scene scene = play("a.scene.json");
    mapIn(scene).erase(0, 0).setTile(2, 0, 5);
    String saved = textOf(Prefab.capture(scene.world(), scene.assets()));
    assertThat(saved).contains("{'cells': {'0,0': '.','2,0': '5'}}");
    files.put("a.scene.json", saved);
    files.put("room.prefab.json", withCells("{'0,0': '2 2 2 2'}"));
    Tilemap loaded = mapIn(play("a.scene.json"));
    assertThat(IntStream.range(0, 4).map(x -> loaded.tile(x, 0))).containsExactly(-1, 2, 5, 2);
  }

  @Test
  void aSaveOfChangesHoldsOnlyChangedCellsAndTheRestFollowAPatch() {
    files.put("a.scene.json", withCells("{'0,0': '1 1 1 1'}"));
    Scene before = play("a.scene.json");
    mapIn(before).erase(1, 0).setTile(4, 0, 9);
    Prefab save = before.snapshotOfChanges();
    assertThat(textOf(save)).contains("{'cells': {'1,0': '.','4,0': '9'}}");
    files.put("a.scene.json", withCells("{'0,0': '2 2 2'}"));
    Scene after = play("a.scene.json");
    after.restore(save);
    after.step(0.01);
    assertThat(IntStream.range(0, 5).map(x -> mapIn(after).tile(x, 0)))
        .containsExactly(2, -1, 2, -1, 9);
  }
}
