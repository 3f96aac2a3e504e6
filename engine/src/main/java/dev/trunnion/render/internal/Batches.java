package dev.trunnion.render.internal;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.model.Mesh;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.world.ChangeTracker;
import dev.trunnion.world.Transform;
import dev.trunnion.world.World;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4x3d;
import org.jspecify.annotations.Nullable;

/** Keeps the batches equal to a world's MeshRenderers, by listening to what changes. */
final class Batches implements ChangeTracker.Listener<MeshRenderer>, AutoCloseable {
  private static final int ROWS_AN_UPLOAD = 1024;

  /** In the order of their first use, so that no picture depends on hash order. */
  final List<Batch> all = new ArrayList<>();

  private final GpuAssets gpuAssets;
  private final ChangeTracker<MeshRenderer> tracker;
  private final Map<Batch.Key, Batch> byKey = new HashMap<>();
  private final IdentityHashMap<MeshRenderer, Instance> instances = new IdentityHashMap<>();
  private final FloatBuffer staging =
      ByteBuffer.allocateDirect(ROWS_AN_UPLOAD * Instance.VEC4S * 4 * Float.BYTES)
          .order(ByteOrder.nativeOrder())
          .asFloatBuffer();
  private final Matrix4x3d matrix = new Matrix4x3d();
  private final Assets assets;
  private long revision;

  Batches(World world, Assets assets) {
    this.assets = assets;
    gpuAssets = new GpuAssets(assets);
    tracker = world.track(MeshRenderer.class);
  }

  void update(DrawCounters counters) {
    if (revision != assets.internals().revision()) {
      revision = assets.internals().revision();
      all.stream()
          .filter(batch -> !batch.isEmpty())
          .forEach(batch -> batch.parts = gpuAssets.partsOf(batch.key.mesh(), batch.key.texture()));
      all.removeIf(Batch::isEmpty);
      byKey.values().removeIf(Batch::isEmpty);
      gpuAssets.deleteAllBut(all.stream().flatMap(batch -> batch.parts.stream()).toList());
    }
    tracker.drain(this);
    for (int i = 0; i < all.size(); i++) {
      all.get(i).upload(staging, counters);
    }
  }

  @Override
  public void added(MeshRenderer renderer) {
    instances.put(renderer, new Instance(renderer));
    changed(renderer);
  }

  @Override
  public void changed(MeshRenderer renderer) {
    Instance instance = requireNonNull(instances.get(renderer));
    instance.readLook();
    place(instance, batchFor(renderer));
  }

  @Override
  public void moved(MeshRenderer renderer) {
    Instance instance = requireNonNull(instances.get(renderer));
    Batch batch = instance.batch;
    boolean stays =
        batch != null && isPlaced(renderer) && batch.key.mirrored() == isMirrored(renderer);
    place(instance, stays ? batch : batchFor(renderer));
  }

  @Override
  public void removed(MeshRenderer renderer) {
    place(requireNonNull(instances.remove(renderer)), null);
  }

  @Override
  public void close() {
    tracker.close();
  }

  private static void place(Instance instance, @Nullable Batch batch) {
    if (instance.batch != null && instance.batch != batch) {
      instance.batch.remove(instance);
    }
    if (batch != null && instance.batch == null) {
      batch.add(instance);
    } else if (batch != null) {
      batch.markOutdated(instance);
    }
  }

  private @Nullable Batch batchFor(MeshRenderer renderer) {
    AssetRef<Mesh> mesh = renderer.mesh();
    if (mesh == null || !isPlaced(renderer)) {
      return null;
    }
    Batch.Key key =
        new Batch.Key(
            mesh,
            renderer.texture(),
            renderer.isUnlit(),
            renderer.isTransparent(),
            renderer.castsShadows(),
            isMirrored(renderer));
    Batch batch = byKey.get(key);
    if (batch == null) {
      batch = new Batch(key, gpuAssets.partsOf(mesh, key.texture()));
      byKey.put(key, batch);
      all.add(batch);
    }
    return batch;
  }

  private static boolean isPlaced(MeshRenderer renderer) {
    return renderer.gameObject().hasComponent(Transform.class);
  }

  private boolean isMirrored(MeshRenderer renderer) {
    return renderer.transform().worldMatrix(matrix).determinant() < 0;
  }
}
