package hopper;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.audio.Audio;
import dev.trunnion.audio.Sound;

public final class Coin extends Touchable {
  public AssetRef<Sound> sound = Sound.ref("sounds/coin.wav");

  @Override
  void touch(Hopper hopper) {
    hopper.collect();
    api(Audio.class).play(sound);
    gameObject().destroy();
  }
}
