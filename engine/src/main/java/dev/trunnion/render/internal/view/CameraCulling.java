package dev.trunnion.render.internal.view;

import static java.util.Objects.requireNonNull;

import dev.trunnion.render.internal.scene.InstanceBounds;
import dev.trunnion.render.internal.scene.QualityLimits;
import dev.trunnion.render.internal.scene.RenderInstance;
import dev.trunnion.render.internal.scene.RenderScene;
import dev.trunnion.render.internal.scene.SceneChanges;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A camera's frustum culling and its draw lists: the opaque instances grouped by batch, and the
 * transparent ones sorted from back to front.
 */
public final class CameraCulling {
  private final LodSelector lods = new LodSelector();

  public final DrawList opaque = new DrawList(lods);
  public final DrawList blended = new DrawList(lods);

  public final VisibilitySet visible = new VisibilitySet(false);

  /** The instances of {@link #blended}, in its order. */
  public final List<RenderInstance> sortedBlended = new ArrayList<>();

  private final RenderScene scene;
  private final DistanceCulling distances = new DistanceCulling();
  private final Comparator<RenderInstance> backToFront = this::compare;
  private final Vector3d forward = new Vector3d();

  public CameraCulling(RenderScene scene) {
    this.scene = scene;
  }

  public void update(View view, SceneChanges changes) {
    distances.update(view, scene, changes);
    visible.update(view.position, view.viewProjection, true, scene, changes);
    lods.fitCamera(view, QualityLimits.of(scene).lodBias());
    boolean areListsStale =
        lods.select(visible, view.position, scene) || visible.hasMembershipChanged;
    if (areListsStale) {
      opaque.fillByBatch(visible, scene, batch -> batch.hasOpaque);
    }
    if (visible.hasMembershipChanged) {
      sortedBlended.clear();
      for (int slot = visible.next(0); slot >= 0; slot = visible.next(slot + 1)) {
        if (scene.batchAt(slot).blendedParts > 0) {
          sortedBlended.add(scene.at(slot));
        }
      }
    }
    if (areListsStale || (visible.hasChanged && !sortedBlended.isEmpty())) {
      computeSortDepths(view);
      // A sort allocates, and from one frame to the next the order seldom changes.
      for (int i = 1; i < sortedBlended.size(); i++) {
        if (compare(sortedBlended.get(i - 1), sortedBlended.get(i)) > 0) {
          sortedBlended.sort(backToFront);
          break;
        }
      }
      blended.fillInOrder(sortedBlended);
    }
  }

  /** Gives the blended instances their depths in this view, in place of another view's. */
  public void computeSortDepths(View view) {
    view.forward(forward);
    for (int i = 0; i < sortedBlended.size(); i++) {
      computeSortDepth(sortedBlended.get(i), view.position);
    }
  }

  private void computeSortDepth(RenderInstance instance, Vector3dc eye) {
    double[] aabbs = scene.bounds.aabbs;
    int at = instance.slot * InstanceBounds.STRIDE;
    // As floats, so that what is level but for rounding counts as level.
    instance.depth =
        (float) forward.dot(aabbs[at] - eye.x(), aabbs[at + 1] - eye.y(), aabbs[at + 2] - eye.z());
    instance.thickness =
        (float)
            (Math.abs(forward.x) * aabbs[at + 3]
                + Math.abs(forward.y) * aabbs[at + 4]
                + Math.abs(forward.z) * aabbs[at + 5]);
  }

  /**
   * Orders by sort order, then depth, then Y. Of two with one centre, the thinner is inside the
   * other and goes first. Ties go by batch, so as to be drawn together, and last by entity, so that
   * the order never flickers.
   */
  private int compare(RenderInstance left, RenderInstance right) {
    int order = Integer.compare(left.sortOrder(), right.sortOrder());
    order = order != 0 ? order : Float.compare(right.depth, left.depth);
    order = order != 0 ? order : Float.compare(right.sortY, left.sortY);
    order = order != 0 ? order : Float.compare(left.thickness, right.thickness);
    order =
        order != 0
            ? order
            : Integer.compare(requireNonNull(left.batch).index, requireNonNull(right.batch).index);
    return order != 0
        ? order
        : Integer.compare(
            (int) left.renderer.gameObject().entity(), (int) right.renderer.gameObject().entity());
  }
}
