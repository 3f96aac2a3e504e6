package dev.trunnion.model.internal;

import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.internal.gpu.GpuTexture;
import dev.trunnion.internal.gpu.Sampling;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.Function;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;

/** An image file's bytes. They are decoded only to be drawn, which a headless game never does. */
public final class EncodedImage {
  private static final int LONGEST_SIDE = 16_384;

  private final String path;
  private final byte[] bytes;
  private final Sampling sampling;
  private final int[] width = new int[1];
  private final int[] height = new int[1];

  /** Reads the header, or throws a {@link LoadException}. */
  public EncodedImage(String path, byte[] bytes, Sampling sampling) {
    this.path = path;
    this.bytes = bytes;
    this.sampling = sampling;
    if (!inNativeMemory(data -> STBImage.stbi_info_from_memory(data, width, height, new int[1]))) {
      throw new LoadException(
          new Problem(path, "this is not a PNG or JPEG image; export it as one"));
    } else if (Math.max(width(), height()) > LONGEST_SIDE) {
      throw new LoadException(
          new Problem(
              path,
              "the image is "
                  + width()
                  + "x"
                  + height()
                  + ", past the limit of 16,384 pixels a side; scale it down"));
    }
  }

  public int width() {
    return width[0];
  }

  public int height() {
    return height[0];
  }

  /** Decodes the image onto the GPU, or throws a {@link LoadException}. */
  public GpuTexture upload(boolean srgb) {
    ByteBuffer pixels =
        inNativeMemory(
                data ->
                    Optional.ofNullable(
                        STBImage.stbi_load_from_memory(data, width, height, new int[1], 4)))
            .orElseThrow(
                () ->
                    new LoadException(
                        new Problem(
                            path,
                            "the image is damaged ("
                                + STBImage.stbi_failure_reason()
                                + "); export it again")));
    try {
      return new GpuTexture(pixels, width(), height(), srgb, sampling);
    } finally {
      STBImage.stbi_image_free(pixels);
    }
  }

  private <T> T inNativeMemory(Function<ByteBuffer, T> action) {
    ByteBuffer data = MemoryUtil.memAlloc(bytes.length + 1);
    try {
      return action.apply(data.put(bytes).flip());
    } finally {
      MemoryUtil.memFree(data);
    }
  }
}
