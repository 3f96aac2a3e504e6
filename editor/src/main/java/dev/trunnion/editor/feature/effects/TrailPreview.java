package dev.trunnion.editor.feature.effects;

import dev.trunnion.editor.context.EditorContext;
import dev.trunnion.editor.context.Preview;
import dev.trunnion.effects.Trail;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.Transform;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Simulates in edit mode the trails of the selected objects, so that dragging one shows its trail.
 */
final class TrailPreview implements Preview {
  private static final double LONGEST_FRAME = 0.1;

  private final EditorContext context;
  private List<Trail> simulated = List.of();

  TrailPreview(EditorContext context) {
    this.context = context;
  }

  @Override
  public boolean isRunning() {
    return simulated.stream().anyMatch(trail -> trail.pointCount() > 0);
  }

  @Override
  public boolean update(double seconds) {
    List<Trail> wanted =
        context.editContext().isLive()
            ? List.of()
            : context.world().query(Trail.class).with(Transform.class).toList().stream()
                .filter(this::isSelected)
                .toList();
    boolean wasRunning = isRunning();
    simulated.stream().filter(trail -> !wanted.contains(trail)).forEach(Trail::clear);
    simulated = wanted;
    for (Trail trail : simulated) {
      trail.trailPoints().advance(trail, Math.min(seconds, LONGEST_FRAME));
    }
    return wasRunning || isRunning();
  }

  private boolean isSelected(Trail trail) {
    return Stream.iterate(trail.gameObject(), Objects::nonNull, GameObject::parent)
        .anyMatch(context.selection()::contains);
  }
}
