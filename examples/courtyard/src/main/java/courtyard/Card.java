package courtyard;

import dev.trunnion.scene.Behaviour;
import dev.trunnion.ui.ClickListener;
import dev.trunnion.ui.UINode;
import org.jspecify.annotations.Nullable;

/** A button that shows an upgrade, and gives it. */
public final class Card extends Behaviour implements ClickListener {
  public @Nullable Upgrade upgrade;

  void show(Upgrade offered) {
    upgrade = offered;
    gameObject().require("Emblem", UINode.class).setColor(offered.color());
    gameObject().require("Sign", UINode.class).setText(offered.sign());
    gameObject().require("Title", UINode.class).setText(offered.title());
    gameObject().require("Text", UINode.class).setText(offered.text());
  }

  @Override
  public void onClick(UINode button) {
    if (upgrade != null) {
      scene().requireBehaviour(Hud.class).choose(upgrade);
    }
  }
}
