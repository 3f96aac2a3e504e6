package dev.trunnion.editor.history;

import dev.trunnion.prefab.internal.Keeper;
import dev.trunnion.prefab.internal.LiveKeeper;
import dev.trunnion.world.GameObject;
import java.util.List;
import java.util.Map;

/** Keeps the objects of a running game, and tells the stage's witness of each undo and redo. */
record WitnessedKeeper(Stage stage, LiveKeeper keeper) implements Keeper<LiveKeeper.State> {
  @Override
  public GameObject holderOf(GameObject object) {
    return keeper.holderOf(object);
  }

  @Override
  public Map<String, LiveKeeper.State> save(List<GameObject> holders) {
    return keeper.save(holders);
  }

  @Override
  public void turn(Map<String, LiveKeeper.State> from, Map<String, LiveKeeper.State> to) {
    stage
        .witness()
        .touched(
            stage.find(from.keySet()).stream()
                .flatMap(
                    object ->
                        (to.containsKey(object.id()) ? List.of(object) : object.subtree()).stream())
                .toList());
    stage.witness().touched(stage.find(to.keySet()));
    stage.witness().added(to.keySet());
    keeper.turn(from, to);
  }
}
