package dev.trunnion.model.internal;

import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.gpu.internal.GpuTexture;
import dev.trunnion.model.internal.ImageCodec.Pixels;
import dev.trunnion.ui.UI;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Function;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * An image file's encoded bytes. They are decoded only to be drawn, which a headless game never
 * does. Images with the same contents are equal, so they share one texture.
 *
 * <p>A render target has no bytes, and is equal only to itself. Decoding it gives black.
 */
public final class EncodedImage {
  /** What an image's values mean. */
  public enum Use {
    /** Numbers, such as a normal map's. */
    DATA,
    /** sRGB colours. */
    COLOR,
    /**
     * sRGB colours with alpha. They are premultiplied, or transparent texels would bleed into
     * edges.
     */
    COLOR_AND_ALPHA,
    /** sRGB colours that are blended as they are, and so are premultiplied as they are. */
    UI;

    public GpuTexture.Format format() {
      return this == DATA || this == UI ? GpuTexture.Format.BYTES : GpuTexture.Format.SRGB;
    }
  }

  private static final int MAX_SIDE = 16_384;
  private static final ImageCodec CODEC = ImageCodec.INSTANCE;

  private final String path;
  private final int width;
  private final int height;
  private final double gpuScale;

  /** Only ever replaced by an equal array. */
  private volatile byte[] bytes;

  /** Zero until it is first needed. */
  private int hash;

  /** The texels that are not wholly transparent, row by row. Null until the editor asks. */
  private volatile @Nullable BitSet visible;

  /** Null if the bytes are plain RGBA pixels. */
  private final @Nullable ImageHeader header;

  /** Checks the file, or throws a {@link LoadException}. */
  public EncodedImage(String path, byte[] bytes) {
    this(path, bytes, 0);
  }

  /**
   * As the other, with a limit.
   *
   * @param maxSize the longest side that its texture may have, or 0 for any
   */
  public EncodedImage(String path, byte[] bytes, int maxSize) {
    this.path = path;
    this.bytes = bytes;
    header = ImageHeader.of(path, bytes);
    width = header.width();
    height = header.height();
    gpuScale = maxSize == 0 ? 1 : Math.min(1, (double) maxSize / Math.max(width, height));
  }

  private EncodedImage(int width, int height, byte[] rgba) {
    path = "";
    bytes = rgba;
    header = null;
    gpuScale = 1;
    this.width = width;
    this.height = height;
  }

  public static EncodedImage ofPixels(int width, int height, byte[] rgba) {
    if (Math.min(width, height) < 1
        || Math.max(width, height) > MAX_SIDE
        || rgba.length != 4L * width * height) {
      throw new IllegalArgumentException(
          rgba.length
              + " bytes are not "
              + width
              + "x"
              + height
              + " RGBA pixels, with sides from 1 to 16,384");
    }
    return new EncodedImage(width, height, rgba);
  }

  public static EncodedImage ofRenderTarget(int width, int height) {
    return new EncodedImage(width, height, new byte[0]);
  }

  public boolean isRenderTarget() {
    return bytes.length == 0;
  }

  static void requireSize(String path, int width, int height) {
    if (Math.min(width, height) < 1) {
      throw damaged(path, "it gives no size");
    } else if (Math.max(width, height) > MAX_SIDE) {
      throw new LoadException(
          new Problem(
              path,
              "the image is "
                  + width
                  + "x"
                  + height
                  + ", past the limit of 16,384 pixels a side; scale it down"));
    }
  }

  static LoadException damaged(String path, String how) {
    return new LoadException(
        new Problem(path, "the image is damaged (" + how + "); export it again"));
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Returns the width of its texture, which an import setting may make less than its own. */
  public int gpuWidth() {
    return Math.max(1, (int) Math.round(width * gpuScale));
  }

  public int gpuHeight() {
    return Math.max(1, (int) Math.round(height * gpuScale));
  }

  /** Decodes the image onto the GPU, or throws a {@link LoadException}. */
  public GpuTexture upload(Use use) {
    ByteBuffer pixels = allocatePixels(use);
    try {
      return GpuTexture.of(use.format(), gpuWidth(), gpuHeight(), pixels);
    } finally {
      CODEC.free(pixels);
    }
  }

  /**
   * Returns what {@link #upload} would send to the GPU, for the caller to {@link ImageCodec#free};
   * or throws a {@link LoadException}. Any thread may call it.
   */
  public ByteBuffer allocatePixels(Use use) {
    ByteBuffer texels = decode(4);
    if (gpuScale != 1) {
      Pixels whole = new Pixels(width, height, texels);
      texels = CODEC.allocate(4 * gpuWidth() * gpuHeight());
      CODEC.resize(whole, new Pixels(gpuWidth(), gpuHeight(), texels), use);
      CODEC.free(whole.data());
    }
    if (use == Use.COLOR_AND_ALPHA || use == Use.UI) {
      premultiply(texels, use);
    }
    return texels;
  }

  /** Drops this image's bytes for those of an equal one. Comparing the two is then free, too. */
  public void shareBytesOf(EncodedImage equal) {
    bytes = equal.bytes;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof EncodedImage image
        && width == image.width
        && gpuScale == image.gpuScale
        && (header == null) == (image.header == null)
        && (isRenderTarget() ? this == image : Arrays.equals(bytes, image.bytes));
  }

  @Override
  public int hashCode() {
    if (hash == 0) {
      CRC32 checksum = new CRC32();
      checksum.update(bytes);
      hash = (int) checksum.getValue() | Integer.MIN_VALUE;
    }
    return hash;
  }

  /**
   * Passes the decoded pixels to a function, which must not keep them, or throws a {@link
   * LoadException}.
   */
  public <T> T decode(int channels, Function<ByteBuffer, T> reader) {
    ByteBuffer pixels = decode(channels);
    try {
      return reader.apply(pixels);
    } finally {
      CODEC.free(pixels);
    }
  }

  /**
   * Returns whether a texel, or the nearest one, has any alpha; or throws a {@link LoadException}.
   */
  public boolean isVisibleAt(int x, int y) {
    BitSet mask = visible;
    if (mask == null) {
      mask = decode(4, this::visibleIn);
      visible = mask;
    }
    return mask.get(
        Math.max(0, Math.min(y, height - 1)) * width + Math.max(0, Math.min(x, width - 1)));
  }

  private BitSet visibleIn(ByteBuffer rgba) {
    BitSet mask = new BitSet(width * height);
    for (int texel = 0; texel < width * height; texel++) {
      mask.set(texel, rgba.get(4 * texel + 3) != 0);
    }
    return mask;
  }

  private ByteBuffer decode(int channels) {
    if (isRenderTarget()) {
      ByteBuffer black = CODEC.allocate(4 * width * height);
      for (int at = 0; at < 4 * width * height; at++) {
        black.put(at, (byte) (at % 4 == 3 ? 255 : 0));
      }
      return black;
    } else if (header == null) {
      // Only files are read with fewer channels than four.
      return CODEC.allocate(bytes.length).put(bytes).flip();
    }
    header.requireNoSurplus(path, bytes);
    Pixels pixels;
    try {
      pixels = CODEC.decode(bytes, channels);
    } catch (IOException e) {
      throw damaged(path, String.valueOf(e.getMessage()));
    }
    if (pixels.width() != width || pixels.height() != height) {
      CODEC.free(pixels.data());
      throw damaged(path, "it gives two sizes");
    }
    return pixels.data();
  }

  private static void premultiply(ByteBuffer pixels, Use use) {
    byte[][] byAlpha = new byte[255][];
    for (int at = 0; at < pixels.limit(); at += 4) {
      int alpha = Byte.toUnsignedInt(pixels.get(at + 3));
      if (alpha < 255) {
        byAlpha[alpha] =
            byAlpha[alpha] != null ? byAlpha[alpha] : premultiplyTable(alpha / 255.0, use);
        for (int channel = at; channel < at + 3; channel++) {
          pixels.put(channel, byAlpha[alpha][Byte.toUnsignedInt(pixels.get(channel))]);
        }
      }
    }
  }

  /** Returns what each sRGB value becomes when it is multiplied by a factor. */
  private static byte[] premultiplyTable(double factor, Use use) {
    byte[] table = new byte[256];
    for (int value = 0; value < table.length; value++) {
      double scaled =
          use == Use.UI
              ? factor * value
              : 255 * Srgb.fromLinear(factor * Srgb.toLinear(value / 255.0));
      table[value] = (byte) Math.round(scaled);
    }
    return table;
  }
}
