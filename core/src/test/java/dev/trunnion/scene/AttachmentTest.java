package dev.trunnion.scene;

import static dev.trunnion.Near.assertNear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.trunnion.world.AttachmentRule;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.Trs;
import dev.trunnion.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The ways that games attach things, each as a short tutorial. */
class AttachmentTest {
  static final class Player extends Actor {}

  static final class Weapon extends Actor {}

  static final class Card extends Actor {
    public String data;
    public int index;
    transient String dataAtBegin;
    transient Vector3d placeAtBegin;
    transient boolean storedAtBegin;
    transient int ends;

    @Override
    protected void beginPlay() {
      dataAtBegin = data;
      placeAtBegin = transform().worldPosition();
      storedAtBegin = scene().findBehaviours(Card.class).contains(this);
    }

    @Override
    protected void endPlay() {
      ends++;
    }
  }

  static final class CardPanel extends Actor {
    public List<Card> cards = new ArrayList<>();

    @Override
    protected void beginPlay() {
      for (int i = 0; i < 3; i++) {
        int index = i;
        cards.add(
            scene()
                .spawnActorAttached(
                    Card.class, Trs.at((i - 1) * 1.75, 0, 0), this, card -> card.index = index));
      }
    }

    @Override
    protected void endPlay() {
      cards.forEach(Card::destroyActorImmediate);
    }
  }

  private final Scene scene = Scene.builder().build();
  private final Player hand =
      scene.spawnActor(
          Player.class, Trs.at(10, 0, 0).withEulerAngles(0, Math.PI / 2, 0).withScale(2, 2, 2));
  private final Weapon weapon = scene.spawnActor(Weapon.class, Trs.at(0.25, -0.1, -0.4));

  @AfterEach
  void close() {
    scene.close();
  }

  @Test
  void aPlainObjectIsReparentedInPlace() {
    GameObject first = scene.world().createGameObject("First");
    GameObject node = scene.world().createGameObject("Node", first);
    node.transform().setPosition(1, 2, 3);

    node.attachTo(hand.gameObject(), AttachmentRule.KEEP_WORLD);

    assertNear(node.transform().worldMatrix(), new Matrix4x3d().translation(1, 2, 3));
    assertThat(first.children()).isEmpty();
    assertThat(hand.gameObject().children()).containsExactly(node);
  }

  @Test
  void pickingUpAnActorLeavesItWhereItIsAndThenItFollows() {
    Matrix4x3d before = weapon.transform().worldMatrix();
    weapon.attachTo(hand);
    assertNear(weapon.transform().worldMatrix(), before);

    hand.transform().translate(0, 5, 0);
    assertNear(weapon.transform().worldPosition(), 0.25, 4.9, -0.4);
  }

  @Test
  void keepLocalMakesTheSpawnTransformTheGrip() {
    weapon.attachTo(hand, AttachmentRule.KEEP_LOCAL);

    assertNear(weapon.transform().position(), 0.25, -0.1, -0.4);
    assertNear(weapon.transform().worldPosition(), 9.2, -0.2, -0.5);
  }

  @Test
  void anActorAttachesToAnObjectThatIsNoActor() {
    GameObject pivot = scene.world().createGameObject("Pivot");
    pivot.transform().setPosition(0, 3, 0);
    weapon.attachTo(pivot, AttachmentRule.KEEP_LOCAL);

    assertNear(weapon.transform().worldPosition(), 0.25, 2.9, -0.4);
  }

  @Test
  void aKnownOffsetIsSetAsAMatrix() {
    Matrix4x3d grip = new Matrix4x3d().translation(0, 0.2, 0).rotateX(1).scale(0.5);
    weapon.transform().setLocalMatrix(grip);
    weapon.attachTo(hand, AttachmentRule.KEEP_LOCAL);

    assertNear(weapon.transform().worldMatrix(), hand.transform().worldMatrix().mul(grip));
  }

  @Test
  void snapPutsTheActorOnItsParent() {
    weapon.attachTo(hand, AttachmentRule.SNAP);

    assertNear(weapon.transform().worldMatrix(), hand.transform().worldMatrix());
  }

  @Test
  void detachingKeepsTheWorldOrTheLocalTransform() {
    weapon.attachTo(hand, AttachmentRule.KEEP_LOCAL);
    weapon.detach(AttachmentRule.KEEP_LOCAL);
    assertNear(weapon.transform().worldPosition(), 0.25, -0.1, -0.4);

    weapon.attachTo(hand, AttachmentRule.KEEP_LOCAL);
    weapon.detach();
    assertNear(weapon.transform().worldPosition(), 9.2, -0.2, -0.5);
    assertThat(weapon.gameObject().parent()).isNull();
  }

  @Test
  void anAttachedSpawnIsPlacedInitialisedAndStoredBeforeItBegins() {
    Card card =
        scene.spawnActorAttached(Card.class, Trs.at(0, 1, -0.5), hand, c -> c.data = "fireball");

    assertThat(card.dataAtBegin).isEqualTo("fireball");
    assertThat(card.storedAtBegin).isTrue();
    assertNear(card.placeAtBegin, 9, 2, 0);
  }

  @Test
  void aGroupOfCardsMovesWithItsPanel() {
    CardPanel panel = scene.spawnActor(CardPanel.class, Trs.at(0, 1, -2.5));
    panel.transform().translate(1, 0, 0);

    assertNear(panel.cards.get(0).transform().worldPosition(), -0.75, 1, -2.5);
    assertNear(panel.cards.get(2).transform().worldPosition(), 2.75, 1, -2.5);
    assertThat(panel.cards).extracting(card -> card.index).containsExactly(0, 1, 2);
  }

  @Test
  void anOwnerDestroysItsCardsInEndPlayEvenIfOneIsAlreadyDestroyed() {
    CardPanel panel = scene.spawnActor(CardPanel.class, Trs.IDENTITY);
    panel.cards.get(0).destroyActor();
    scene.step(0.01);
    panel.destroyActor();
    panel.cards.get(1).destroyActor();
    scene.step(0.01);

    assertThat(panel.cards).extracting(card -> card.ends).containsExactly(1, 1, 1);
    assertThat(scene.findBehaviours(Actor.class)).containsExactly(hand, weapon);
  }

  @Test
  void attachingIsNotOwningSoAnActorOutlivesItsParentInPlace() {
    GameObject socket = scene.world().createGameObject("Socket", hand.gameObject());
    GameObject blade = scene.world().createGameObject("Blade", weapon.gameObject());
    weapon.attachTo(socket, AttachmentRule.KEEP_LOCAL);
    Matrix4x3d before = weapon.transform().worldMatrix();

    hand.destroyActor();
    assertThat(socket.isAlive()).isFalse();
    assertThat(scene.world().find("Blade")).isEqualTo(blade);
    scene.step(0.01);

    assertThat(scene.world().objects()).containsExactly(weapon.gameObject(), blade);
    assertNear(weapon.transform().worldMatrix(), before);
  }

  @Test
  void destroyTreeTakesActorsToo() {
    weapon.attachTo(hand);
    hand.destroyActor();
    hand.gameObject().destroyTree();
    scene.step(0.01);

    assertThat(weapon.isAlive()).isFalse();
    assertThat(scene.world().objects()).isEmpty();
  }

  @Test
  void anIllegalParentIsRefusedBeforeAnythingChanges() {
    weapon.attachTo(hand);
    GameObject dead = scene.world().createGameObject("Dead");
    dead.destroy();
    GameObject foreign = new World().createGameObject("Foreign");
    long revision = scene.world().structureRev();

    for (GameObject parent :
        Arrays.asList(null, hand.gameObject(), weapon.gameObject(), dead, foreign)) {
      for (AttachmentRule rule : AttachmentRule.values()) {
        assertThat(hand.gameObject().canAttachTo(parent, rule)).isFalse();
        assertThatIllegalArgumentException()
            .isThrownBy(() -> hand.attachTo(parent, rule))
            .withMessageStartingWith("Cannot attach Player");
      }
    }
    assertThatIllegalArgumentException().isThrownBy(() -> hand.attachTo((Actor) null));
    assertThat(scene.world().structureRev()).isEqualTo(revision);
    assertNear(hand.transform().position(), 10, 0, 0);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> scene.spawnActorAttached(Card.class, Trs.IDENTITY, dead));
    assertThat(scene.world().objectCount()).isEqualTo(2);
  }
}
