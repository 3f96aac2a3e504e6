package dev.trunnion.prefab;

import dev.trunnion.schema.Value;
import dev.trunnion.world.Component;
import dev.trunnion.world.internal.Bookkeeping;
import java.util.LinkedHashMap;
import java.util.Map;

/** What an object was saved with that nothing loaded understands, kept to be written back. */
@Bookkeeping
final class UnknownData extends Component {
  public Map<String, Value> components = new LinkedHashMap<>();
  public Map<String, Value> keys = new LinkedHashMap<>();
}
