package dev.trunnion.web.browser.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trunnion.model.internal.EncodedImage.Use;
import dev.trunnion.model.internal.ImageCodec;
import dev.trunnion.model.internal.ImageCodec.Pixels;
import dev.trunnion.model.internal.desktop.StbImageCodec;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.BufferUtils;

/** Compares the browser's codec with the desktop's. */
class JavaImageCodecTest {
  private final ImageCodec browser = new JavaImageCodec();
  private final ImageCodec desktop = new StbImageCodec();

  /** JPEG lets each decoder round its three components by one, which adds up in a colour. */
  @ParameterizedTest
  @CsvSource({
    "png, " + BufferedImage.TYPE_INT_ARGB + ", false, 0",
    "png, " + BufferedImage.TYPE_INT_ARGB + ", true, 0",
    "png, " + BufferedImage.TYPE_USHORT_GRAY + ", true, 0",
    "png, " + BufferedImage.TYPE_BYTE_INDEXED + ", false, 0",
    "png, " + BufferedImage.TYPE_BYTE_BINARY + ", true, 0",
    "jpeg, " + BufferedImage.TYPE_INT_RGB + ", false, 3",
    "jpeg, " + BufferedImage.TYPE_INT_RGB + ", true, 3",
    "jpeg, " + BufferedImage.TYPE_BYTE_GRAY + ", false, 1"
  })
  void aFileGivesTheSamePixels(String format, int type, boolean isInterlaced, int tolerance)
      throws IOException {
    byte[] file = noise(format, type, isInterlaced);
    Pixels expected = desktop.decode(file, 4);

    assertThat(largestDifference(browser.decode(file, 4), expected)).isLessThanOrEqualTo(tolerance);
    desktop.free(expected.data());
  }

  @ParameterizedTest
  @EnumSource
  void aPictureIsScaledDownAlike(Use use) throws IOException {
    byte[] file = noise("png", BufferedImage.TYPE_INT_ARGB, false);
    Pixels whole = desktop.decode(file, 4);
    Pixels expected = new Pixels(16, 9, BufferUtils.createByteBuffer(4 * 16 * 9));
    Pixels actual = new Pixels(16, 9, browser.allocate(4 * 16 * 9));

    desktop.resize(whole, expected, use);
    browser.resize(browser.decode(file, 4), actual, use);

    assertThat(largestDifference(actual, expected)).isLessThanOrEqualTo(1);
    desktop.free(whole.data());
  }

  @Test
  void aJpegMayHaveQuantizationStepsOfSixteenBits() throws IOException {
    byte[] plain = noise("jpeg", BufferedImage.TYPE_BYTE_GRAY, false);
    int table = new String(plain, StandardCharsets.ISO_8859_1).indexOf("\u00ff\u00db");
    ByteBuffer wide = ByteBuffer.allocate(plain.length + 64).put(plain, 0, table + 2);
    wide.putChar((char) (3 + 128)).put((byte) 0x10);
    IntStream.range(0, 64).forEach(step -> wide.put((byte) 0).put(plain[table + 5 + step]));
    wide.put(plain, table + 5 + 64, wide.remaining());

    assertThat(browser.decode(wide.array(), 4)).isEqualTo(browser.decode(plain, 4));
  }

  /**
   * The ids are those of YCbCr, of RGB and of CMYK; the last number is Adobe's colour transform.
   */
  @ParameterizedTest
  @CsvSource({"123, 1, 1", "123, 2, 1", "RGB, 1, 0", "CMYK, 1, 0", "1234, 2, 2"})
  void aJpegMayHaveAScanForEachColour(String ids, int sampling, int transform) throws IOException {
    byte[] file = scanForEachColour(ids, sampling, transform);
    for (int channels = 1; channels <= 4; channels++) {
      Pixels expected = desktop.decode(file, channels);

      assertThat(largestDifference(browser.decode(file, channels), expected))
          .isLessThanOrEqualTo(3);
      desktop.free(expected.data());
    }
  }

  /** Joins the tables and scans of grey files. The first colour has the finer sampling. */
  private static byte[] scanForEachColour(String ids, int sampling, int transform)
      throws IOException {
    ByteBuffer file = ByteBuffer.allocate(10_000).putInt(0xffd8ffee).putChar((char) 14);
    file.put("Adobe".getBytes(StandardCharsets.US_ASCII)).put(new byte[6]).put((byte) transform);
    file.putChar('\uffc0').putChar((char) (8 + 3 * ids.length())).put((byte) 8);
    file.putChar((char) 21).putChar((char) 37).put((byte) ids.length());
    int[] numbers = ids.chars().map(id -> Character.isDigit(id) ? id - '0' : id).toArray();
    for (int i = 0; i < numbers.length; i++) {
      file.put((byte) numbers[i]).put((byte) (i == 0 ? 0x11 * sampling : 0x11)).put((byte) 0);
    }
    for (int i = 0; i < numbers.length; i++) {
      int step = i == 0 ? 1 : sampling;
      byte[] grey =
          noise(
              "jpeg",
              new BufferedImage(36 / step + 1, 20 / step + 1, BufferedImage.TYPE_BYTE_GRAY),
              false,
              i);
      String text = new String(grey, StandardCharsets.ISO_8859_1);
      int huffman = text.indexOf("\u00ff\u00c4");
      grey[text.indexOf("\u00ff\u00da") + 5] = (byte) numbers[i];
      file.put(grey, text.indexOf("\u00ff\u00db"), 5 + 64)
          .put(grey, huffman, grey.length - 2 - huffman);
    }
    file.putChar('\uffd9');
    return Arrays.copyOf(file.array(), file.position());
  }

  @Test
  void aFileThatIsCutShortIsRefused() throws IOException {
    byte[] part = Arrays.copyOf(noise("png", BufferedImage.TYPE_INT_ARGB, false), 200);

    assertThatThrownBy(() -> browser.decode(part, 4)).isInstanceOf(IOException.class);
  }

  private static byte[] noise(String format, int type, boolean isInterlaced) throws IOException {
    return noise(format, new BufferedImage(37, 21, type), isInterlaced, 1);
  }

  private static byte[] noise(String format, BufferedImage image, boolean isInterlaced, int seed)
      throws IOException {
    image.setRGB(
        0, 0, image.getWidth(), image.getHeight(), new Random(seed).ints(37 * 21).toArray(), 0, 37);
    ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
    ImageWriteParam options = writer.getDefaultWriteParam();
    options.setProgressiveMode(
        isInterlaced ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(file)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(image, null, null), options);
    }
    return file.toByteArray();
  }

  private static int largestDifference(Pixels actual, Pixels expected) {
    assertThat(actual.width()).isEqualTo(expected.width());
    assertThat(actual.data().remaining()).isEqualTo(expected.data().remaining());
    return IntStream.range(0, expected.data().remaining())
        .map(at -> Math.abs((actual.data().get(at) & 0xff) - (expected.data().get(at) & 0xff)))
        .max()
        .orElseThrow();
  }
}
