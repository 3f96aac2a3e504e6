package dev.trunnion.render.internal.pass;

import dev.trunnion.world.Component;
import dev.trunnion.world.Query;
import dev.trunnion.world.Transform;
import dev.trunnion.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lists the components of one class that a view draws, and allocates nothing in a steady frame. */
public final class DrawnComponents<T extends Component> {
  private final Class<T> type;
  private final List<T> found = new ArrayList<>();
  private final Consumer<T> collect = found::add;
  private @Nullable World world;
  private @Nullable Query<T> query;

  public DrawnComponents(Class<T> type) {
    this.type = type;
  }

  /**
   * Returns those that are enabled, have a Transform and are on the view's render layers. The list
   * is the caller's to change, until the next call.
   */
  public List<T> in(RenderContext context) {
    if (query == null || world != context.scene.world) {
      world = context.scene.world;
      query = world.query(type).with(Transform.class);
    }
    found.clear();
    query.forEach(collect);
    int kept = 0;
    for (int i = 0; i < found.size(); i++) {
      if (context.draws(found.get(i).gameObject())) {
        found.set(kept++, found.get(i));
      }
    }
    while (found.size() > kept) {
      found.remove(found.size() - 1);
    }
    return found;
  }
}
