package dev.trunnion.editor.app;

import dev.trunnion.asset.LoadException;
import dev.trunnion.gpu.internal.GpuTexture;
import dev.trunnion.model.internal.EncodedImage;
import java.util.IdentityHashMap;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The cache of pictures that panels show texel for texel, such as a sheet that is being sliced. */
final class PictureTextures {
  private static final int MOST_IDLE_FRAMES = 300;

  private static final class Entry {
    final @Nullable GpuTexture texture;
    int idleFrames;

    Entry(@Nullable GpuTexture texture) {
      this.texture = texture;
    }
  }

  private final IdentityHashMap<EncodedImage, Entry> entries = new IdentityHashMap<>();

  /** Returns a picture's OpenGL texture, or 0 if it is damaged. */
  int of(EncodedImage image) {
    Entry entry = entries.computeIfAbsent(image, same -> new Entry(upload(image)));
    entry.idleFrames = 0;
    return entry.texture == null ? 0 : entry.texture.handle;
  }

  /** Between frames, deletes those that have not been shown for a while. */
  void sweep() {
    for (Iterator<Entry> all = entries.values().iterator(); all.hasNext(); ) {
      Entry entry = all.next();
      if (++entry.idleFrames > MOST_IDLE_FRAMES) {
        GpuTexture.deleteAll(entry.texture);
        all.remove();
      }
    }
  }

  private static @Nullable GpuTexture upload(EncodedImage image) {
    try {
      return image
          .decode(
              4,
              rgba -> GpuTexture.of(GpuTexture.Format.BYTES, image.width(), image.height(), rgba))
          .withNearestMagnification();
    } catch (LoadException reportedWhereItIsDrawn) {
      return null;
    }
  }
}
