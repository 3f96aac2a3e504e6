package dev.trunnion.model.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.gpu.internal.DirectBuffers;
import dev.trunnion.gpu.internal.GpuTexture;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A Radiance HDR (RGBE) image. It is decoded here because stb does not detect a truncated file. */
public final class HdrImage {
  private static final Pattern HEADER =
      Pattern.compile("(?s)#\\?.*?\\n\\r?\\n-Y (\\d{1,9}) \\+X (\\d{1,9})\\r?\\n");
  private static final int LONGEST_HEADER = 16_384;
  private static final int LONGEST_RUN = 127;
  private static final int EXPONENT_BIAS = 128 + 8;
  private static final float LARGEST_HALF = 65_000;

  private final int width;
  private final int height;

  /** Red, green, blue and their shared exponent, row by row from the top. */
  private final byte[] rgbe;

  private @Nullable FloatBuffer rowPixels;

  /** Decodes a file, or throws a {@link LoadException}. */
  public HdrImage(String path, byte[] contents) {
    Matcher header =
        HEADER.matcher(
            new String(contents, 0, Math.min(contents.length, LONGEST_HEADER), ISO_8859_1));
    if (!header.lookingAt() || header.group().contains("rle_xyze")) {
      throw new LoadException(
          new Problem(
              path, "this is not a Radiance RGBE picture, top row first; export it as one"));
    }
    height = Integer.parseInt(header.group(1));
    width = Integer.parseInt(header.group(2));
    EncodedImage.requireSize(path, width, height);
    ByteBuffer data = ByteBuffer.wrap(contents).position(header.end());
    // Nothing is allocated for more pixels than the longest runs, two bytes a channel, could give.
    if ((long) width * height * 8 / LONGEST_RUN > data.remaining()) {
      throw EncodedImage.damaged(path, "it was cut short");
    }
    rgbe = new byte[width * height * 4];
    try {
      for (int row = 0; row < height; row++) {
        readRow(path, data, row * width * 4);
      }
    } catch (BufferUnderflowException e) {
      throw EncodedImage.damaged(path, "it was cut short");
    }
  }

  /** Converts an sRGB picture, whose white is a radiance of 1. */
  public HdrImage(EncodedImage image) {
    width = image.gpuWidth();
    height = image.gpuHeight();
    rgbe = new byte[width * height * 4];
    ImageCodec.INSTANCE.free(image.allocatePixels(EncodedImage.Use.COLOR).get(0, rgbe));
    double[] linear =
        IntStream.range(0, 256).mapToDouble(value -> Srgb.toLinear(value / 255.0)).toArray();
    for (int at = 0; at < rgbe.length; at += 4) {
      double largest = 0;
      for (int i = at; i < at + 3; i++) {
        largest = Math.max(largest, linear[Byte.toUnsignedInt(rgbe[i])]);
      }
      // The largest channel gets all eight bits.
      int exponent = Math.getExponent(largest) - 7;
      for (int i = at; i < at + 3; i++) {
        rgbe[i] = (byte) Math.scalb(linear[Byte.toUnsignedInt(rgbe[i])], -exponent);
      }
      rgbe[at + 3] = (byte) (largest == 0 ? 0 : exponent + EXPONENT_BIAS);
    }
  }

  /** Returns the mean radiance of the row at the horizon. */
  public Vector3d horizon() {
    return meanOfCell(0, (height - 1) / 2, 1, height);
  }

  /** Returns the mean radiance of one cell of a grid over the picture. */
  public Vector3d meanOfCell(int column, int row, int columns, int rows) {
    int left = column * width / columns;
    int right = Math.max((column + 1) * width / columns, left + 1);
    int top = row * height / rows;
    int bottom = Math.max((row + 1) * height / rows, top + 1);
    Vector3d sum = new Vector3d();
    for (int y = top; y < bottom; y++) {
      for (int at = 4 * (y * width + left); at < 4 * (y * width + right); at += 4) {
        sum.add(radianceAt(at), radianceAt(at + 1), radianceAt(at + 2));
      }
    }
    return sum.div((right - left) * (bottom - top));
  }

  /** Returns a texture of this size, for {@link #uploadRows} to fill. */
  public GpuTexture createTexture() {
    return GpuTexture.resized(null, GpuTexture.Format.HDR, width, height);
  }

  /** Uploads some rows, and after the last one makes the mipmaps. */
  public void uploadRows(int first, int count, GpuTexture texture) {
    if (rowPixels == null) {
      rowPixels = DirectBuffers.floats(width * 4);
    }
    for (int row = first; row < first + count; row++) {
      for (int i = 0, at = row * width * 4; i < width * 4; i++) {
        rowPixels.put(i, radianceAt(at + i));
      }
      texture.writeRow(row, rowPixels);
    }
    if (first + count == height) {
      texture.withMipmaps();
    }
  }

  private float radianceAt(int channel) {
    int exponent = Byte.toUnsignedInt(rgbe[channel | 3]);
    return exponent == 0
        ? 0
        : Math.min(
            Math.scalb(Byte.toUnsignedInt(rgbe[channel]) + 0.5f, exponent - EXPONENT_BIAS),
            LARGEST_HALF);
  }

  private void readRow(String path, ByteBuffer data, int start) {
    // A packed row starts with 2, 2 and its width. Any other is plain pixels.
    if (data.remaining() < 4
        || data.getInt(data.position()) != (0x0202_0000 | width)
        || width < 8) {
      data.get(rgbe, start, width * 4);
      return;
    }
    data.getInt();
    for (int channel = 0; channel < 4; channel++) {
      for (int x = 0; x < width; ) {
        int code = Byte.toUnsignedInt(data.get());
        boolean isRun = code > LONGEST_RUN + 1;
        int end = x + (isRun ? code - LONGEST_RUN - 1 : code);
        if (end == x || end > width) {
          throw EncodedImage.damaged(path, "a row has the wrong length");
        }
        byte repeated = isRun ? data.get() : 0;
        for (; x < end; x++) {
          rgbe[start + 4 * x + channel] = isRun ? repeated : data.get();
        }
      }
    }
  }
}
