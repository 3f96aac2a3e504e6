package dev.trunnion.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Long random runs of edits, with every read compared to a naive model that multiplies matrices.
 */
class HierarchyModelTest {
  private static final class Node {
    final GameObject object;
    final List<Node> children = new ArrayList<>();
    Node parent;
    Matrix4d local = new Matrix4d();
    boolean active = true;
    boolean gap;

    Node(GameObject object) {
      this.object = object;
    }

    Matrix4d world() {
      return gap ? new Matrix4d() : parent.world().mul(local);
    }

    boolean activeInHierarchy() {
      return active && (parent == null || parent.activeInHierarchy());
    }

    List<Node> subtree() {
      List<Node> all = new ArrayList<>(List.of(this));
      children.forEach(child -> all.addAll(child.subtree()));
      return all;
    }

    void moveTo(Node newParent) {
      if (parent != newParent) {
        if (parent != null) {
          parent.children.remove(this);
        }
        parent = newParent;
        newParent.children.add(this);
      }
    }
  }

  private final World world = new World();
  private final Node root = new Node(null);
  private final List<Node> nodes = new ArrayList<>();

  /** What a consumer knows that only ever listens to a tracker. */
  private final Map<Transform, Matrix4x3d> mirror = new HashMap<>();

  private Random random;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void everyReadAgreesWithTheModel(int seed) {
    random = new Random(seed);
    root.gap = true;
    ChangeTracker<Transform> tracker = world.track(Transform.class);
    for (int step = 0; step < 20_000; step++) {
      edit();
      if (!nodes.isEmpty()) {
        check(any());
      }
      if (random.nextInt(8) == 0) {
        world.updateTransforms();
      }
      if (random.nextInt(100) == 0) {
        checkAll(tracker);
      }
    }
  }

  private void edit() {
    int choice = nodes.size() < 10 ? 0 : random.nextInt(100);
    if (choice < 12) {
      Node node = new Node(world.createGameObject("Node"));
      node.moveTo(root);
      nodes.add(node);
    } else if (choice < 15) {
      destroy(any());
    } else if (choice < 45) {
      move(any());
    } else if (choice < 85) {
      attach(
          any(),
          random.nextInt(5) == 0 ? root : any(),
          List.of(AttachmentRule.values()).get(random.nextInt(3)));
    } else if (choice < 92) {
      reorder(any());
    } else if (choice < 98) {
      Node node = any();
      node.active = random.nextInt(3) > 0;
      node.object.setActive(node.active);
    } else {
      toggleGap(any());
    }
  }

  private void destroy(Node node) {
    node.object.destroy();
    node.parent.children.remove(node);
    nodes.removeAll(node.subtree());
    assertThat(node.subtree()).noneMatch(gone -> gone.object.isAlive());
  }

  private void move(Node node) {
    if (node.gap) {
      return;
    }
    Vector3d position = new Vector3d(signed(), signed(), signed()).mul(3);
    Quaterniond rotation =
        random.nextInt(3) == 0
            ? new Quaterniond()
            : new Quaterniond(signed(), signed(), signed(), signed()).normalize();
    Vector3d scale =
        random.nextBoolean() ? new Vector3d(signed()) : new Vector3d(signed(), signed(), signed());
    node.object.transform().set(Trs.of(position, rotation, scale));
    node.local = new Matrix4d().translate(position).rotate(rotation).scale(scale);
  }

  private void attach(Node node, Node parent, AttachmentRule rule) {
    if (node.subtree().contains(parent)) {
      assertThat(node.object.canAttachTo(parent.object, rule)).isFalse();
      assertThat(node.object.setParent(parent.object)).isFalse();
      assertThatIllegalArgumentException()
          .isThrownBy(() -> node.object.attachTo(parent.object, rule));
      return;
    }
    if (rule == AttachmentRule.KEEP_WORLD && node.parent != parent) {
      node.local = parent.world().invert().mul(node.world());
    } else if (rule == AttachmentRule.SNAP) {
      node.local = new Matrix4d();
    }
    node.moveTo(parent);
    if (parent == root) {
      node.object.detach(rule);
    } else {
      node.object.attachTo(parent.object, rule);
    }
  }

  private void reorder(Node node) {
    int index = random.nextInt(node.parent.children.size());
    node.parent.children.remove(node);
    node.parent.children.add(index, node);
    node.object.setSiblingIndex(index);
  }

  private void toggleGap(Node node) {
    node.gap = !node.gap;
    node.local = new Matrix4d();
    if (node.gap) {
      world.removeComponent(node.object, Transform.class);
    } else {
      node.object.addComponent(Transform.class);
    }
  }

  private void check(Node node) {
    assertThat(node.object.parent()).isEqualTo(node.parent.object);
    assertThat(node.object.siblingIndex()).isEqualTo(node.parent.children.indexOf(node));
    assertThat(node.object.isActiveInHierarchy()).isEqualTo(node.activeInHierarchy());
    if (node.gap) {
      return;
    }
    Transform transform = node.object.transform();
    Matrix4d expected = node.world();
    assertSame(transform.worldMatrix(), expected);
    assertSame(transform.localMatrix(), node.local);

    Trs trs = transform.worldTrs();
    Matrix4x3d rebuilt =
        new Matrix4x3d().translationRotateScale(trs.position(), trs.rotation(), trs.scale());
    assertThat(trs.position()).isEqualTo(transform.worldMatrix().getTranslation(new Vector3d()));
    assertThat(rebuilt.determinant() * expected.determinant()).isPositive();
    Trs formula = formula(node);
    if (expected.equals(
        new Matrix4d().translationRotateScale(trs.position(), formula.rotation(), formula.scale()),
        1e-13)) {
      assertSame(rebuilt, expected);
      assertThat(trs.scale().equals(formula.scale(), 1e-9)).isTrue();
    }
  }

  /** Rotations and scales multiplied from the root down. */
  private static Trs formula(Node node) {
    if (node.gap) {
      return Trs.IDENTITY;
    }
    Trs above = formula(node.parent);
    Transform local = node.object.transform();
    return Trs.of(
        new Vector3d(),
        above.rotation().mul(local.rotation(), new Quaterniond()),
        local.scale().mul(above.scale()));
  }

  private void checkAll(ChangeTracker<Transform> tracker) {
    List<GameObject> order = root.subtree().stream().skip(1).map(node -> node.object).toList();
    assertThat(world.objects()).isEqualTo(order);
    assertThat(nodes.stream().map(node -> node.object).sorted(world.hierarchyOrder()).toList())
        .isEqualTo(order);
    assertThat(world.objectCount()).isEqualTo(nodes.size());
    nodes.forEach(this::check);

    tracker.drain(new Mirror());
    List<Node> shown =
        nodes.stream().filter(node -> !node.gap && node.activeInHierarchy()).toList();
    assertThat(mirror).hasSameSizeAs(shown);
    shown.forEach(node -> assertSame(mirror.get(node.object.transform()), node.world()));
  }

  private static void assertSame(Matrix4x3dc actual, Matrix4d expected) {
    double size = Arrays.stream(expected.get(new double[16])).map(Math::abs).max().orElseThrow();
    assertThat(new Matrix4d(actual).equals(expected, 1e-9 * size))
        .as("%s%nis%n%s", actual, expected)
        .isTrue();
  }

  private Node any() {
    return nodes.get(random.nextInt(nodes.size()));
  }

  private double signed() {
    return (0.6 + random.nextDouble()) * (random.nextInt(4) == 0 ? -1 : 1);
  }

  private final class Mirror implements ChangeTracker.Listener<Transform> {
    @Override
    public void added(Transform transform) {
      assertThat(mirror.put(transform, transform.worldMatrix())).isNull();
    }

    @Override
    public void changed(Transform transform) {
      moved(transform);
    }

    @Override
    public void moved(Transform transform) {
      assertThat(mirror.put(transform, transform.worldMatrix())).isNotNull();
    }

    @Override
    public void removed(Transform transform) {
      assertThat(mirror.remove(transform)).isNotNull();
    }
  }
}
