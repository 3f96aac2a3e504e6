package dev.trunnion.render.internal.post;

import dev.trunnion.asset.Assets;
import org.jspecify.annotations.Nullable;

/** Tells when assets must be looked up again, so that a steady frame looks up none. */
final class AssetWatch {
  private @Nullable Assets seen;
  private long revision;

  /** Returns whether any asset may have been replaced since the last call. */
  boolean hasChanged(Assets assets) {
    boolean hasChanged = assets != seen || assets.internals().revision() != revision;
    seen = assets;
    revision = assets.internals().revision();
    return hasChanged;
  }
}
