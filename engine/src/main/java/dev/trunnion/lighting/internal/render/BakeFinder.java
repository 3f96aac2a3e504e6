package dev.trunnion.lighting.internal.render;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Problem;
import dev.trunnion.lighting.internal.bake.BakeNotices;
import dev.trunnion.lighting.internal.data.Bake;
import dev.trunnion.lighting.internal.data.BakedLighting;
import dev.trunnion.render.internal.scene.RenderScene;
import dev.trunnion.scene.Level;
import dev.trunnion.world.Component;
import dev.trunnion.world.GameObject;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Finds the bake of a component in the file beside its scene's. */
final class BakeFinder {
  private BakeFinder() {}

  /** Returns a component's bake among some of its scene's, or null with a warning. */
  static <T extends Bake> @Nullable T find(
      Component component,
      Vector3dc size,
      RenderScene scene,
      Function<BakedLighting, List<T>> kind) {
    GameObject object = component.gameObject();
    String file = scene.assets.internals().follow(fileOf(object, scene));
    AssetRef<BakedLighting> ref = BakedLighting.of(file);
    boolean exists = BakedLighting.isPossibleFor(file) && scene.assets.exists(ref.path());
    BakedLighting lighting = exists ? scene.assets.internals().getOrWarn(ref) : null;
    List<T> bakes = lighting == null ? List.of() : kind.apply(lighting);
    String id = scene.world.internals().fileIdOf(object);
    // An id changes when a prefab is unpacked, and that leaves the bake as good as it was.
    T found =
        Stream.concat(
                bakes.stream().filter(bake -> bake.box().id().equals(id)),
                bakes.stream().filter(bake -> bake.box().isAt(component.transform(), size)))
            .findFirst()
            .orElse(null);
    // The editor gives its notice in the Inspector, where it goes away with its cause.
    if (found == null && scene.playing != null && (lighting != null || !exists)) {
      scene.assets.warn(new Problem(file, object.path() + ": " + BakeNotices.missing()));
    }
    return found;
  }

  private static String fileOf(GameObject object, RenderScene scene) {
    if (scene.playing == null) {
      return scene.file;
    }
    Level level = scene.playing.originOf(object);
    return level == null ? "" : level.path();
  }
}
