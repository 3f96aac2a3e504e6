package dev.trunnion.animation.internal;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.schema.Hidden;
import dev.trunnion.world.Component;
import dev.trunnion.world.GameObject;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells an Animator on or above a model's root which clips the model has. */
public final class ModelClips extends Component {
  @Hidden public @Nullable AssetRef<ClipSet> clips;

  /** Returns the first on or below an object, or null. */
  public static @Nullable ModelClips under(GameObject top) {
    ModelClips own = top.getComponent(ModelClips.class);
    return own != null
        ? own
        : top.subtree().stream()
            .flatMap(object -> Stream.ofNullable(object.getComponent(ModelClips.class)))
            .findFirst()
            .orElse(null);
  }

  public List<Clip> load(Assets assets) {
    return ClipSet.load(clips, assets);
  }
}
