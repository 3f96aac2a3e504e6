package dev.trunnion.bench;

import dev.trunnion.world.GameObject;
import dev.trunnion.world.Transform;
import dev.trunnion.world.World;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;

/** Through the public API, as a game's script would do it. */
final class TrunnionStage implements Stage {
  private final World world = new World();
  private final List<Transform> all = new ArrayList<>();
  private final Transform[] moving;
  private final Quaterniondc[] turns;

  TrunnionStage(Forest forest) {
    for (Forest.Node node : forest.nodes) {
      GameObject object = world.createGameObject("Node");
      if (node.parent() != Forest.NO_PARENT) {
        object.setParent(all.get(node.parent()).gameObject());
      }
      all.add(
          object
              .transform()
              .setPosition(node.position())
              .setRotation(node.rotation())
              .setScale(node.scale()));
    }
    moving = forest.moving.stream().map(all::get).toArray(Transform[]::new);
    turns = forest.turns.stream().map(Quaterniond::new).toArray(Quaterniondc[]::new);
    world.updateTransforms();
  }

  @Override
  public void frame(int frame) {
    for (int i = 0; i < moving.length; i++) {
      moving[i].setRotation(turns[Forest.turnOf(i, frame)]);
    }
    world.updateTransforms();
  }

  @Override
  public int size() {
    return all.size();
  }

  @Override
  public Matrix4d worldMatrix(int node) {
    long before = world.matricesComputed();
    Matrix4d matrix = new Matrix4d(all.get(node).worldMatrix());
    if (world.matricesComputed() != before) {
      throw new IllegalStateException("the frame left work for the read to do");
    }
    return matrix;
  }
}
