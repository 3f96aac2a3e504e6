package dev.trunnion.lighting.internal.render;

import dev.trunnion.lighting.internal.data.Bake;
import dev.trunnion.lighting.internal.data.BakedLighting;
import dev.trunnion.render.internal.scene.RenderScene;
import dev.trunnion.world.ChangeTracker;
import dev.trunnion.world.Component;
import dev.trunnion.world.World;
import dev.trunnion.world.internal.ChangeListenerAdapter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * The enabled components of one kind that have a bake. It looks their bakes up again only when one
 * comes or goes, or an asset changes.
 */
final class BakedProbes<C extends Component, B extends Bake> extends ChangeListenerAdapter<C> {
  /** A component, its bake, and where it is in this frame. */
  static final class Probe<C, B> {
    final C component;
    final B bake;

    /** It settles ties, so that no order of equals depends on the camera. */
    final int number;

    /** From the eye to the middle of the box, along the box's axes. */
    final Vector3d centre = new Vector3d();

    final Quaterniond rotation = new Quaterniond();
    double distance;

    Probe(C component, B bake, int number) {
      this.component = component;
      this.bake = bake;
      this.number = number;
    }
  }

  final List<Probe<C, B>> all = new ArrayList<>();
  private final Class<C> type;
  private final Function<C, Vector3dc> size;
  private final Function<C, @Nullable B> bakedInPlay;
  private final Function<BakedLighting, List<B>> kind;
  private final Map<C, @Nullable B> known = new LinkedHashMap<>();
  private @Nullable ChangeTracker<C> tracker;
  private @Nullable World world;
  private String file = "";
  private long assetRevision;
  private boolean isDirty;

  BakedProbes(
      Class<C> type,
      Function<C, Vector3dc> size,
      Function<C, @Nullable B> bakedInPlay,
      Function<BakedLighting, List<B>> kind) {
    this.type = type;
    this.size = size;
    this.bakedInPlay = bakedInPlay;
    this.kind = kind;
  }

  /** Follows the scene, and returns whether the list may have changed. */
  boolean update(RenderScene scene) {
    if (tracker == null || world != scene.world) {
      close();
      world = scene.world;
      tracker = world.track(type).ignoringMoves();
    }
    tracker.drain(this);
    long revision = scene.assets.internals().revision();
    if (!isDirty && (known.isEmpty() || (revision == assetRevision && file.equals(scene.file)))) {
      return false;
    }
    isDirty = false;
    assetRevision = revision;
    file = scene.file;
    all.clear();
    for (Map.Entry<C, @Nullable B> entry : known.entrySet()) {
      C component = entry.getKey();
      B bake = bakedInPlay.apply(component);
      entry.setValue(bake);
      bake = bake != null ? bake : BakeFinder.find(component, size.apply(component), scene, kind);
      if (bake != null) {
        all.add(new Probe<>(component, bake, all.size()));
      }
    }
    return true;
  }

  List<B> bakes() {
    return all.stream().map(probe -> probe.bake).toList();
  }

  @Override
  public void added(C component) {
    known.put(component, null);
    isDirty = true;
  }

  @Override
  public void changed(C component) {
    isDirty |= known.get(component) != bakedInPlay.apply(component);
  }

  @Override
  public void removed(C component) {
    known.remove(component);
    isDirty = true;
  }

  void close() {
    if (tracker != null) {
      tracker.close();
    }
    known.clear();
    isDirty = true;
  }
}
