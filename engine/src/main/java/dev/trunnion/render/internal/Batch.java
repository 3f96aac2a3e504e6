package dev.trunnion.render.internal;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.model.Material;
import dev.trunnion.model.Mesh;
import dev.trunnion.model.Texture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Instances that one call for each part of their mesh can draw. */
final class Batch {
  /**
   * What instances must share. Mirrored ones are apart because their triangles wind the other way.
   */
  record Key(
      AssetRef<Mesh> mesh,
      @Nullable AssetRef<Material> material,
      @Nullable AssetRef<Texture> texture,
      boolean unlit,
      boolean transparent,
      boolean sprite,
      boolean pixelated,
      boolean castsShadows,
      boolean mirrored) {}

  /** An order that depends on nothing but the keys, so that no picture depends on its history. */
  static final Comparator<Batch> ORDER = Comparator.comparing(batch -> batch.sortKey);

  final Key key;
  final List<Instance> instances = new ArrayList<>();

  Look look;
  List<DrawablePart> parts = List.of();
  boolean hasOpaque;
  boolean hasBlended;
  boolean isRestless;

  /** Its place in the list of all batches. */
  int number;

  /** How many updates it has been empty for. */
  int idle;

  private final String sortKey;
  private long materialRevision;

  Batch(Key key, Assets assets, GpuAssets gpu) {
    this.key = key;
    sortKey = key.toString();
    look = resolve(assets, gpu);
  }

  boolean hasChangedMaterial() {
    return look.material != null && look.material.revision() != materialRevision;
  }

  /** Looks its assets up again, and returns whether its instances' rows may be out of date. */
  boolean refresh(Assets assets, GpuAssets gpu) {
    Look old = look;
    boolean changed = hasChangedMaterial();
    look = resolve(assets, gpu);
    return changed
        || old.mesh != look.mesh
        || old.material != look.material
        || old.image != look.image
        || old.isBroken() != look.isBroken()
        || !Objects.equals(old.shader, look.shader);
  }

  void add(Instance instance) {
    instance.batch = this;
    instance.place = instances.size();
    instances.add(instance);
    idle = 0;
  }

  void remove(Instance instance) {
    Instance last = instances.remove(instances.size() - 1);
    if (last != instance) {
      last.place = instance.place;
      instances.set(last.place, last);
    }
    instance.batch = null;
  }

  private Look resolve(Assets assets, GpuAssets gpu) {
    Look next = new Look(key, assets);
    materialRevision = next.material == null ? 0 : next.material.revision();
    parts = next.parts(gpu);
    hasOpaque = parts.stream().anyMatch(part -> !part.isBlended);
    hasBlended = parts.stream().anyMatch(part -> part.isBlended);
    isRestless = parts.stream().anyMatch(part -> part.isRestless);
    return next;
  }
}
