package hopper;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.render.Flipbook;
import dev.trunnion.ui.UINode;
import org.jspecify.annotations.Nullable;

/** Where the player comes back to after a mishap. One with an ending is the goal. */
public final class Flag extends Touchable {
  public @Nullable UINode ending;
  public AssetRef<Prefab> next = Prefab.ref("scenes/main.scene.json");

  @Override
  void touch(Hopper hopper) {
    transform().worldPosition(hopper.checkpoint);
    require(Flipbook.class).setEnabled(true);
    if (ending != null && !ending.isEnabled()) {
      ending.setText("You made it, with " + hopper.coins + " coins!").setEnabled(true);
      after(5, () -> scene().switchTo(next));
    }
  }
}
