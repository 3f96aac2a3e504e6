package dev.trunnion.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class WorldTest {
  static final class Health extends Component {
    public double points = 10;
  }

  static final class Turret extends Component {
    public GameObject barrel;
    public GameObject target;
    public Health barrelHealth;
    public List<GameObject> all = new ArrayList<>();
    public Map<String, Transform> sockets = new HashMap<>();
  }

  private final World world = new World();
  private final GameObject yard = world.createGameObject("Yard");
  private final GameObject door = world.createGameObject("Door", yard);

  @Test
  void componentsAreAddedReadAndRemoved() {
    Health health = door.addComponent(Health.class);

    assertThat(door.getComponent(Health.class)).isSameAs(health);
    assertThat(door.components()).containsExactly(door.transform(), health);
    assertThatIllegalStateException()
        .isThrownBy(() -> door.addComponent(Health.class))
        .withMessageContaining("Yard/Door already has");
    assertThat(door.removeComponent(Health.class)).isTrue();
    assertThat(door.hasComponent(Health.class)).isFalse();
    assertThat(health.isAlive()).isFalse();
    assertThat(door.addComponent(Health.class)).isNotSameAs(health);
  }

  @Test
  void aStaleHandleNeverReachesTheNextOwnerOfItsSlot() {
    String id = door.id();
    Transform transform = door.transform();
    door.destroy();
    GameObject heir = world.createGameObject("Heir");
    door.destroy();

    assertThat((int) heir.entity()).isEqualTo((int) door.entity());
    assertThat(heir.isAlive()).isTrue();
    assertThat(door.isAlive()).isFalse();
    assertThat(door).isNotEqualTo(heir).isEqualTo(world.gameObject(door.entity()));
    assertThat(door.id()).isEqualTo(id);
    assertThat(world.isAlive(World.NULL_ENTITY)).isFalse();
    assertThatIllegalStateException()
        .isThrownBy(door::name)
        .withMessageContaining("destroyed object");
    assertThatIllegalStateException().isThrownBy(() -> transform.setPosition(1, 2, 3));
    assertThat(heir.transform().position()).isEqualTo(new Vector3d());
  }

  @Test
  void objectsAreFoundByNamePathTagAndIdInHierarchyOrder() {
    GameObject otherYard = world.createGameObject("Yard");
    GameObject otherDoor = world.createGameObject("Door", otherYard);
    GameObject knob = world.createGameObject("Knob", otherDoor).setActive(false);
    knob.addComponent(Tag.class).setLabel("metal");
    door.addComponent(Tag.class).setLabel("metal");

    assertThat(world.find("Door")).isEqualTo(door);
    assertThat(world.find("Yard/Door/Knob")).isEqualTo(knob);
    assertThat(otherYard.find("Door/Knob")).isEqualTo(knob);
    assertThat(yard.find("Knob")).isNull();
    assertThat(world.findById(knob.id())).isEqualTo(knob);
    assertThat(world.findAllByTag("metal")).containsExactly(door, knob);
    otherYard.setSiblingIndex(0);
    assertThat(world.find("Door")).isEqualTo(otherDoor);
    assertThat(world.findByTag("metal")).isEqualTo(knob);
  }

  @Test
  void structureRevRisesOnEveryStructuralChangeAndNeverOnAMove() {
    List<Runnable> changes =
        List.of(
            () -> world.createGameObject("Gate", yard),
            () -> door.addComponent(Health.class),
            () -> door.removeComponent(Health.class),
            () -> door.setSiblingIndex(1),
            () -> door.setActive(false),
            () -> door.setStatic(true),
            door::detach,
            door::destroy);
    for (Runnable change : changes) {
      long before = world.structureRev();
      yard.transform().translate(1, 0, 0).rotateY(1).markMoved();
      world.updateTransforms();
      assertThat(world.structureRev()).isEqualTo(before);
      change.run();
      assertThat(world.structureRev()).isGreaterThan(before);
    }
  }

  @Test
  void aDuplicateRefersToItsOwnPartsAndToTheSameOutsiders() {
    GameObject barrel = world.createGameObject("Barrel", door);
    GameObject gate = world.createGameObject("Gate", yard);
    GameObject player = world.createGameObject("Player");
    Turret turret = door.addComponent(Turret.class);
    turret.barrel = barrel;
    turret.target = player;
    turret.barrelHealth = barrel.addComponent(Health.class);
    turret.barrelHealth.points = 3;
    turret.all = List.of(barrel, player);
    turret.sockets.put("muzzle", barrel.transform());

    GameObject copy = door.setStatic(true).duplicate();

    Turret copied = copy.getComponent(Turret.class);
    GameObject newBarrel = copy.find("Barrel");
    assertThat(yard.children()).containsExactly(door, copy, gate);
    assertThat(copy.isStatic()).isTrue();
    assertThat(copy.id()).isNotEqualTo(door.id());
    assertThat(copied.barrel).isEqualTo(newBarrel).isNotEqualTo(barrel);
    assertThat(copied.target).isEqualTo(player);
    assertThat(copied.barrelHealth).isSameAs(newBarrel.getComponent(Health.class));
    assertThat(copied.barrelHealth.points).isEqualTo(3);
    assertThat(copied.all).containsExactly(newBarrel, player);
    assertThat(copied.sockets.get("muzzle")).isSameAs(newBarrel.transform());
  }

  @Test
  void aTrackerReportsOnlyTheNetChange() {
    List<String> heard = new ArrayList<>();
    ChangeTracker.Listener<Tag> listener =
        new ChangeTracker.Listener<>() {
          @Override
          public void added(Tag tag) {
            heard.add("added " + tag.label());
          }

          @Override
          public void changed(Tag tag) {
            heard.add("changed " + tag.label());
          }

          @Override
          public void moved(Tag tag) {
            heard.add("moved " + tag.label());
          }

          @Override
          public void removed(Tag tag) {
            heard.add("removed " + tag.label());
          }
        };
    Tag tag = door.addComponent(Tag.class).setLabel("a");
    ChangeTracker<Tag> tracker = world.track(Tag.class);
    List<Runnable> steps =
        List.of(
            () -> {},
            () -> {},
            () -> yard.transform().translate(1, 0, 0),
            () -> tag.setLabel("b"),
            () -> yard.setActive(false),
            () -> yard.setActive(true),
            () -> world.createGameObject("Brief").addComponent(Tag.class).gameObject().destroy(),
            () -> {
              door.destroy();
              world.createGameObject("Heir").addComponent(Tag.class).setLabel("c");
            });
    for (Runnable step : steps) {
      step.run();
      world.updateTransforms();
      tracker.drain(listener);
    }

    assertThat(heard)
        .containsExactly(
            "added a", "moved a", "changed b", "removed b", "added b", "removed b", "added c");
  }
}
