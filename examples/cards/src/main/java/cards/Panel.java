package cards;

import dev.trunnion.scene.Actor;
import dev.trunnion.scene.Event;
import dev.trunnion.scene.Script;
import dev.trunnion.ui.ClickListener;
import dev.trunnion.ui.UINode;
import dev.trunnion.world.Trs;
import java.util.ArrayList;
import java.util.List;

/** Holds a card for each upgrade. They are attached to it, so they sway with it. */
public final class Panel extends Actor implements ClickListener {
  private static final double SPACING = 1.75;

  public final List<Upgrade> upgrades = new ArrayList<>();
  public final Event<Card> picked = new Event<>();

  private final List<Card> cards = new ArrayList<>();

  @Override
  protected void beginPlay() {
    for (Upgrade upgrade : upgrades) {
      Trs place = Trs.at((cards.size() - (upgrades.size() - 1) / 2.0) * SPACING, 0, 0);
      cards.add(
          scene().spawnActorAttached(Card.class, place, this, card -> card.upgrade = upgrade));
    }
  }

  @Override
  protected void tick(double seconds) {
    transform().setEulerAngles(0, 0.12 * StrictMath.sin(scene().clock().time()), 0);
  }

  @Override
  public void onClick(UINode button) {
    Card card = Script.findInParents(button.gameObject(), Card.class);
    if (card != null) {
      picked.emit(card);
    }
  }

  /** An attached actor outlives its parent, unless that destroys it. */
  @Override
  protected void endPlay() {
    cards.forEach(card -> card.gameObject().destroy());
  }
}
