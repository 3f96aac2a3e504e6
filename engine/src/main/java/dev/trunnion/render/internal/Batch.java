package dev.trunnion.render.internal;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.internal.ecs.IndexSet;
import dev.trunnion.internal.gpu.InstanceBuffer;
import dev.trunnion.model.Mesh;
import dev.trunnion.model.Texture;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4x3d;
import org.jspecify.annotations.Nullable;

/**
 * Instances that one call for each part of their mesh draws. Adding or removing one costs one slot.
 */
final class Batch {
  /**
   * What instances must share. Mirrored ones are apart because their triangles wind the other way.
   */
  record Key(
      AssetRef<Mesh> mesh,
      @Nullable AssetRef<Texture> texture,
      boolean unlit,
      boolean transparent,
      boolean castsShadows,
      boolean mirrored) {}

  final Key key;
  List<DrawablePart> parts;

  private final InstanceBuffer buffer = new InstanceBuffer(Instance.VEC4S);
  private final List<Instance> instances = new ArrayList<>();
  private final IndexSet outdated = new IndexSet();
  private final Matrix4x3d scratch = new Matrix4x3d();

  Batch(Key key, List<DrawablePart> parts) {
    this.key = key;
    this.parts = parts;
  }

  boolean isEmpty() {
    return instances.isEmpty();
  }

  void add(Instance instance) {
    instance.batch = this;
    instance.slot = instances.size();
    instances.add(instance);
    markOutdated(instance);
  }

  /** Fills the slot with the last instance. */
  void remove(Instance instance) {
    Instance last = instances.remove(instances.size() - 1);
    outdated.remove(last.slot);
    if (last != instance) {
      last.slot = instance.slot;
      instances.set(last.slot, last);
      markOutdated(last);
    }
    instance.batch = null;
  }

  void markOutdated(Instance instance) {
    outdated.add(instance.slot);
  }

  /** Uploads the outdated slots, neighbours together. */
  void upload(FloatBuffer staging, DrawCounters counters) {
    if (!outdated.isTouched()) {
      return;
    }
    if (buffer.reserve(instances.size())) {
      counters.batchesRebuilt++;
    }
    int first = outdated.next(0);
    while (first >= 0) {
      int end = first;
      for (staging.clear(); outdated.contains(end) && staging.hasRemaining(); end++) {
        instances.get(end).write(staging, scratch);
      }
      buffer.upload(first, staging.flip());
      counters.instancesUploaded += end - first;
      first = outdated.next(end);
    }
    outdated.clear();
  }

  void draw(DrawablePart part, DrawCounters counters) {
    part.mesh().draw(buffer, instances.size());
    counters.drawCalls++;
    counters.triangles += (long) part.triangles() * instances.size();
  }
}
