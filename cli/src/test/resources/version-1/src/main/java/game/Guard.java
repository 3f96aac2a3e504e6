package game;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.DataAsset;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.scene.Behaviour;
import dev.trunnion.world.GameObject;
import java.util.List;
import java.util.Map;

public final class Guard extends Behaviour {
  @DataAsset("weapon")
  public record Weapon(double damage, AssetRef<Prefab> look) {}

  public AssetRef<Weapon> weapon;
  public List<GameObject> route = List.of();
  public Map<String, Integer> bag = Map.of();
  public Behaviour ally;
}
