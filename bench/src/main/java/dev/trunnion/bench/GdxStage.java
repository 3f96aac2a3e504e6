package dev.trunnion.bench;

import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.math.Quaternion;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Quaterniondc;

/** libGDX's model nodes, updated from each root or in one loop over all of them. */
final class GdxStage implements Stage {
  private final List<Node> all = new ArrayList<>();
  private final Node[] moving;
  private final Node[] updated;
  private final Quaternion[] turns;
  private final boolean recursive;

  GdxStage(Forest forest, boolean recursive) {
    this.recursive = recursive;
    for (Forest.Node given : forest.nodes) {
      Node node = new Node();
      node.translation.set(
          (float) given.position().x(), (float) given.position().y(), (float) given.position().z());
      node.rotation.set(convert(given.rotation()));
      node.scale.scl((float) given.scale());
      if (given.parent() != Forest.NO_PARENT) {
        all.get(given.parent()).addChild(node);
      }
      all.add(node);
    }
    moving = forest.moving.stream().map(all::get).toArray(Node[]::new);
    updated = all.stream().filter(node -> !recursive || !node.hasParent()).toArray(Node[]::new);
    turns = forest.turns.stream().map(GdxStage::convert).toArray(Quaternion[]::new);
  }

  @Override
  public void frame(int frame) {
    for (int i = 0; i < moving.length; i++) {
      moving[i].rotation.set(turns[Forest.turnOf(i, frame)]);
    }
    for (Node node : updated) {
      node.calculateTransforms(recursive);
    }
  }

  @Override
  public int size() {
    return all.size();
  }

  @Override
  public Matrix4d worldMatrix(int node) {
    return new Matrix4d().set(all.get(node).globalTransform.val);
  }

  private static Quaternion convert(Quaterniondc q) {
    return new Quaternion((float) q.x(), (float) q.y(), (float) q.z(), (float) q.w());
  }
}
