package dev.trunnion.render.internal.pass;

import static java.util.Objects.requireNonNull;

import dev.trunnion.render.internal.view.View;
import dev.trunnion.world.Component;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A view's render queue for blended effects. Features add their particle emitters and ribbons to
 * it, so that all of them are drawn in one order, from back to front.
 */
public final class EffectQueue {
  /** Draws the effects that it has queued. */
  public interface Source {
    /** Draws an effect, or batches it with the ones before. */
    void draw(Component effect, RenderContext context);

    /** Draws what is batched, since another source's effect or the queue's end comes next. */
    default void flush(RenderContext context) {}
  }

  /** The pass that draws the queue. It is registered after the features that fill it. */
  public static final class Pass implements RenderFeature {
    @Override
    public List<RenderPass> passes() {
      return List.of(
          new RenderPass(
                  "effects", RenderPass.Stage.EFFECTS, context -> context.effects.draw(context))
              .writes(Attachment.COLOR)
              .when(context -> !context.effects.queued.isEmpty()));
    }
  }

  private static final class Entry {
    /** Its place in the order of adding, which settles ties. */
    final int index;

    @Nullable Source source;
    @Nullable Component effect;
    double depth;

    Entry(int index) {
      this.index = index;
    }
  }

  private static final Comparator<Entry> BACK_TO_FRONT =
      Comparator.<Entry>comparingDouble(entry -> -entry.depth)
          .thenComparingInt(entry -> entry.index);

  private final List<Entry> pool = new ArrayList<>();
  private final List<Entry> queued = new ArrayList<>();
  private final Vector3d offset = new Vector3d();
  private final Vector3d forward = new Vector3d();

  /** Queues an effect for this frame, to be sorted by a position in the world. */
  public void add(Source source, Component effect, Vector3dc position, View view) {
    if (queued.size() == pool.size()) {
      pool.add(new Entry(pool.size()));
    }
    Entry entry = pool.get(queued.size());
    entry.source = source;
    entry.effect = effect;
    entry.depth = position.sub(view.position, offset).dot(view.forward(forward));
    queued.add(entry);
  }

  private void draw(RenderContext context) {
    ShellSort.sort(queued, BACK_TO_FRONT);
    for (int i = 0; i < queued.size(); i++) {
      Entry entry = queued.get(i);
      Source source = requireNonNull(entry.source);
      source.draw(requireNonNull(entry.effect), context);
      entry.effect = null;
      if (i + 1 == queued.size() || queued.get(i + 1).source != source) {
        source.flush(context);
      }
    }
    queued.clear();
  }
}
