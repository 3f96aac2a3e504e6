package dev.trunnion.merge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.asset.AssetSource;
import dev.trunnion.asset.Assets;
import dev.trunnion.format.SceneFile;
import dev.trunnion.format.internal.JsonWriter;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.tilemap.Tilemap;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.World;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class CellMergeTest {
  private final Assets assets = new Assets(AssetSource.EMPTY);

  private byte[] mapWith(Consumer<Tilemap> edit) {
    World world = new World();
    GameObject object = world.createGameObject("Map");
    world.internals().claimId(object, "map");
    edit.accept(object.addComponent(Tilemap.class).fill(-40, -2, 80, 4, 1));
    return SceneFile.toText(Prefab.capture(world, assets)).getBytes(UTF_8);
  }

  /** Edits some cells, of those that are one side's alone. */
  private static Consumer<Tilemap> scribble(int seed, int side) {
    return map -> {
      Random random = new Random(2L * seed + side);
      for (int edit = 0; edit < 60; edit++) {
        map.setTile(
            2 * random.nextInt(-22, 22) + side, random.nextInt(-3, 3), random.nextInt(-1, 3));
      }
    };
  }

  @Test
  void editsToDifferentCellsOfOneRowGiveTheFileOfBoth() {
    for (int seed = 0; seed < 20; seed++) {
      SceneMerge.Result merged =
          SceneMerge.merge(
              mapWith(map -> {}), mapWith(scribble(seed, 0)), mapWith(scribble(seed, 1)));
      assertThat(merged.conflicts()).isEmpty();
      assertThat(JsonWriter.toText(merged.document()))
          .isEqualTo(new String(mapWith(scribble(seed, 0).andThen(scribble(seed, 1))), UTF_8));
    }
  }

  @Test
  void twoTilesInOneCellConflictThereAlone() {
    SceneMerge.Result merged =
        SceneMerge.merge(
            mapWith(map -> {}),
            mapWith(map -> map.setTile(3, 0, 5)),
            mapWith(map -> map.setTile(3, 0, 6).setTile(4, 0, 6)));
    assertThat(merged.conflicts())
        .singleElement()
        .asString()
        .contains("cells.3,0", "ours is 5", "theirs is 6");
    assertThat(JsonWriter.toText(merged.document())).contains("1 1 1 5 6 1");
  }
}
