package cards;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.scene.Actor;
import dev.trunnion.schema.Color;
import dev.trunnion.ui.UINode;
import dev.trunnion.world.AttachmentRule;
import dev.trunnion.world.GameObject;

/** Shows one upgrade. */
public final class Card extends Actor {
  public AssetRef<Prefab> look = Prefab.ref("prefabs/card.prefab.json");
  public Upgrade upgrade = new Upgrade("", "", "", Color.WHITE);

  @Override
  protected void beginPlay() {
    gameObject().setName(upgrade.title());
    GameObject face = scene().instantiate(look).attachTo(gameObject(), AttachmentRule.KEEP_LOCAL);
    face.require("Emblem", UINode.class).setColor(upgrade.color());
    face.require("Sign", UINode.class).setText(upgrade.sign());
    face.require("Title", UINode.class).setText(upgrade.title());
    face.require("Text", UINode.class).setText(upgrade.text());
  }
}
