package cards;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.audio.Audio;
import dev.trunnion.audio.Sound;
import dev.trunnion.particles.ParticleEffect;
import dev.trunnion.particles.Particles;
import dev.trunnion.scene.Actor;
import dev.trunnion.ui.UI;
import dev.trunnion.ui.UINode;
import dev.trunnion.world.Trs;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Offers a panel of cards, takes the choice, and offers again. It owns the panel. */
public final class Shrine extends Actor {
  public final List<Upgrade> upgrades = new ArrayList<>();
  public final List<String> chosen = new ArrayList<>();
  public AssetRef<ParticleEffect> sparks = ParticleEffect.ref("effects/sparks.particles.json");
  public AssetRef<Sound> chime = Sound.ref("sounds/chime.wav");
  public @Nullable UINode tally;

  private @Nullable Panel panel;

  @Override
  protected void beginPlay() {
    offer();
  }

  @Override
  protected void endPlay() {
    close();
  }

  private void offer() {
    panel =
        scene()
            .spawnActorAttached(
                Panel.class, Trs.at(0, 2, 0), this, spawned -> spawned.upgrades.addAll(upgrades));
    subscribe(panel.picked, this::take);
  }

  private void take(Card card) {
    chosen.add(card.upgrade.title());
    api(Particles.class).playOnce(sparks, card.transform().worldPosition());
    api(Audio.class).playAt(chime, card.transform().worldPosition());
    if (tally != null) {
      api(UI.class).play(tally.setText(String.join(", ", chosen)).gameObject());
    }
    close();
    after(1.2, this::offer);
  }

  private void close() {
    if (panel != null) {
      panel.gameObject().destroy();
    }
  }
}
