package courtyard;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.audio.Audio;
import dev.trunnion.audio.Sound;
import dev.trunnion.input.Input;
import dev.trunnion.scene.Behaviour;
import dev.trunnion.ui.UI;
import dev.trunnion.ui.UINode;
import dev.trunnion.world.GameObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The hearts, the hint, and the screens that stop the game. */
@SuppressWarnings("NullAway.Init") // The scene gives the references.
public final class Hud extends Behaviour {
  public Hero hero;
  public GameObject hearts;
  public UINode hint;
  public GameObject cards;
  public GameObject pause;
  public GameObject defeat;
  public GameObject victory;
  public final List<Upgrade> upgrades = new ArrayList<>();
  public AssetRef<Sound> chosen = Sound.ref("sounds/chime.wav");

  private @Nullable GameObject screen;
  private double started;
  private int heartsShown;
  private int placesShown;

  @Override
  protected void beginPlay() {
    started = scene().clock().time();
    onReload();
  }

  @Override
  protected void onReload() {
    subscribe(hero.fell, fallen -> after(2, () -> show(defeat)));
  }

  @Override
  protected void tick(double seconds) {
    if (api(Input.class).wasPressed("pause") && (screen == null || screen.equals(pause))) {
      show(screen == null ? pause : null);
    }
    if (hero.hearts != heartsShown || hero.mostHearts != placesShown) {
      heartsShown = hero.hearts;
      placesShown = hero.mostHearts;
      List<GameObject> icons = hearts.children();
      for (int i = 0; i < icons.size(); i++) {
        icons
            .get(i)
            .setActive(i < placesShown)
            .require(UINode.class)
            .setOpacity(i < heartsShown ? 1 : 0.25);
      }
      api(UI.class).play(hearts);
    }
  }

  @Override
  protected void endPlay() {
    scene().clock().setPaused(false);
  }

  void hint(String text) {
    api(UI.class).play(hint.setText(text).gameObject());
  }

  void offerUpgrades() {
    Collections.shuffle(upgrades, scene().random());
    List<Card> all = scene().findBehaviours(Card.class);
    for (int i = 0; i < all.size(); i++) {
      all.get(i).show(upgrades.get(i % upgrades.size()));
    }
    show(cards);
  }

  void choose(Upgrade upgrade) {
    upgrade.giveTo(hero);
    upgrades.remove(upgrade);
    api(Audio.class).play(chosen);
    show(null);
  }

  void showVictory() {
    long seconds = Math.round(scene().clock().time() - started);
    victory
        .require("Text", UINode.class)
        .setText(
            "The courtyard is yours again, in " + seconds / 60 + " min " + seconds % 60 + " s.");
    requireNonNull(hint.gameObject().parent()).setActive(false);
    show(victory);
  }

  /** Shows a screen over the paused game, or with null goes on playing. */
  void show(@Nullable GameObject next) {
    if (screen != null) {
      screen.setActive(false);
    }
    screen = next == null ? null : next.setActive(true);
    scene().clock().setPaused(next != null);
  }
}
