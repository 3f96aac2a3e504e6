package dev.trunnion.editor.panel;

import dev.trunnion.editor.command.Trees;
import dev.trunnion.editor.desk.Desk;
import dev.trunnion.editor.desk.Memo;
import dev.trunnion.editor.view.PhysicsWires;
import dev.trunnion.editor.widget.Theme;
import dev.trunnion.physics.CharacterController;
import dev.trunnion.physics.Collider;
import dev.trunnion.physics.Joint;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.Transform;
import dev.trunnion.world.World;
import java.util.List;
import java.util.Map;
import org.joml.Vector2d;
import org.joml.Vector3dc;

/**
 * Draws over the Scene view what has no mesh of its own: the colliders and joints of the selection,
 * or of all.
 */
final class Overlay {
  private static final int MOST_LINES = 12_000;
  private static final int MOST_OBJECTS = 1000;

  private final Desk desk;
  private final PhysicsWires physics = new PhysicsWires();
  private final Memo<List<GameObject>> candidates = new Memo<>();
  private int lines;

  Overlay(Desk desk) {
    this.desk = desk;
  }

  void draw(Canvas canvas) {
    World world = desk.stage().world();
    boolean showsAll = desk.preferences.showsColliders;
    List<GameObject> objects =
        candidates.get(
            () -> nearest(showsAll ? world.objects() : Trees.below(desk.selectedTops())),
            world,
            world.structureRev(),
            desk.selection().revision(),
            showsAll,
            desk.camera().state());
    lines = 0;
    for (int i = 0; i < objects.size() && lines < MOST_LINES; i++) {
      Collider collider = objects.get(i).getComponent(Collider.class);
      int color =
          Theme.faded(
              collider != null && collider.isTrigger() ? Theme.PREFAB : Theme.COLLIDER, 0.85);
      physics.draw(
          objects.get(i), desk.stage().assets(), (from, to) -> line(canvas, from, to, color));
    }
  }

  private List<GameObject> nearest(List<GameObject> objects) {
    Vector3dc eye = desk.camera().middleRay().origin();
    return objects.stream()
        .filter(
            object ->
                object.hasComponent(Collider.class)
                    || object.hasComponent(CharacterController.class)
                    || object.hasComponent(Joint.class))
        .filter(object -> object.isActiveInHierarchy() && object.hasComponent(Transform.class))
        .map(object -> Map.entry(object.transform().worldPosition().distanceSquared(eye), object))
        .sorted(Map.Entry.comparingByKey())
        .limit(MOST_OBJECTS)
        .map(Map.Entry::getValue)
        .toList();
  }

  private void line(Canvas canvas, Vector3dc from, Vector3dc to, int color) {
    List<Vector2d> ends = desk.camera().project(from, to);
    if (!ends.isEmpty()) {
      canvas.line(ends.get(0), ends.get(1), color, 1.2);
      lines++;
    }
  }
}
