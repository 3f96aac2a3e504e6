package dev.trunnion.web.browser.codec;

import dev.trunnion.model.internal.EncodedImage.Use;
import dev.trunnion.model.internal.ImageCodec;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.ngengine.stbimage.JpegDecoder;
import org.ngengine.stbimage.PngDecoder;
import org.ngengine.stbimage.StbImageResult;

/**
 * The image codec over a Java port of stb_image. Its pixels are on the heap, since direct buffers
 * share a small memory that is freed only between frames.
 */
public final class JavaImageCodec implements ImageCodec {
  @Override
  public Pixels decode(byte[] file, int channels) throws IOException {
    ByteBuffer data = ByteBuffer.wrap(file);
    try {
      if (PngDecoder.isPng(data)) {
        return pixelsOf(new PngDecoder(data, this::allocate, false).load(channels));
      }
      JpegScans scans = new JpegScans(file);
      return scans.areSeparate()
          ? scans.decode(channels)
          : pixelsOf(
              new JpegDecoder(JpegHeaders.adapted(file), this::allocate, false).load(channels));
    } catch (RuntimeException damaged) {
      throw new IOException(damaged.getMessage(), damaged);
    }
  }

  private static Pixels pixelsOf(StbImageResult image) {
    return new Pixels(image.getWidth(), image.getHeight(), image.getData().rewind());
  }

  @Override
  public void resize(Pixels from, Pixels to, Use use) {
    new Downsampler(from, to, use).run();
  }

  @Override
  public ByteBuffer allocate(int bytes) {
    return ByteBuffer.allocate(bytes);
  }

  @Override
  public void free(ByteBuffer buffer) {}
}
