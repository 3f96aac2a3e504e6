package dev.trunnion.prefab;

import dev.trunnion.schema.Value;
import dev.trunnion.world.Component;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.internal.Bookkeeping;
import java.util.LinkedHashMap;
import java.util.Map;

/** On the root of an instance: its prefab, its members, and what it was saved as overriding. */
@Bookkeeping
final class InstanceLink extends Component {
  public String prefab = "";

  /** By their ids in the prefab. The root is not among them. */
  public Map<String, GameObject> members = new LinkedHashMap<>();

  /** The instance as it was saved. An override stays one even when the prefab comes to equal it. */
  public Value saved = Value.of(Map.of());
}
