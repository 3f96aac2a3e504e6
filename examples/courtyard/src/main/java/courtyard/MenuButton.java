package courtyard;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.scene.Behaviour;
import dev.trunnion.schema.ShowIf;
import dev.trunnion.ui.ClickListener;
import dev.trunnion.ui.UINode;

/** What a button of a menu does. */
public final class MenuButton extends Behaviour implements ClickListener {
  public enum Action {
    OPEN_SCENE,
    RESUME,
    QUIT
  }

  public Action action = Action.OPEN_SCENE;

  @ShowIf(field = "action", is = "openScene")
  public AssetRef<Prefab> scene = Prefab.ref("scenes/courtyard.scene.json");

  @Override
  public void onClick(UINode button) {
    switch (action) {
      case OPEN_SCENE -> scene().switchTo(scene);
      case RESUME -> scene().requireBehaviour(Hud.class).show(null);
      case QUIT -> scene().quit();
    }
  }
}
