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
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Finds the bake of a component in the file beside its scene's. */
final class BakeFinder {
  private static final double SAME_PLACE = 0.001;

  private BakeFinder() {}

  /** Returns a component's bake among some of its scene's, or null with a warning. */
  static <T extends Bake> @Nullable T find(
      Component component, RenderScene scene, Function<BakedLighting, List<T>> kind) {
    String file = fileOf(component.gameObject(), scene);
    AssetRef<BakedLighting> ref = BakedLighting.of(scene.assets.internals().follow(file));
    boolean exists = !file.isEmpty() && scene.assets.exists(ref.path());
    BakedLighting lighting = exists ? scene.assets.internals().getOrWarn(ref) : null;
    List<T> bakes = lighting == null ? List.of() : kind.apply(lighting);
    Vector3d position = component.transform().worldPosition();
    // An object gets a new id if a level that is loaded already has used its own.
    T found =
        Stream.concat(
                bakes.stream().filter(bake -> bake.box().id().equals(component.gameObject().id())),
                bakes.stream().filter(bake -> bake.box().centre().distance(position) < SAME_PLACE))
            .findFirst()
            .orElse(null);
    if (found == null && (lighting != null || !exists)) {
      scene.assets.warn(
          new Problem(file, component.gameObject().path() + ": " + BakeNotices.missing()));
    }
    return found;
  }

  private static String fileOf(GameObject object, RenderScene scene) {
    if (scene.playing == null) {
      return scene.file;
    }
    GameObject root = rootOf(object);
    return scene.playing.levels().stream()
        .filter(level -> level.roots().contains(root))
        .map(Level::path)
        .findFirst()
        .orElse("");
  }

  private static GameObject rootOf(GameObject object) {
    GameObject root = object;
    for (GameObject above = object; above != null; above = above.parent()) {
      root = above;
    }
    return root;
  }
}
