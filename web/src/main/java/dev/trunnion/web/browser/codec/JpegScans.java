package dev.trunnion.web.browser.codec;

import static dev.trunnion.web.browser.codec.JpegHeaders.SCAN;

import dev.trunnion.model.internal.ImageCodec.Pixels;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ngengine.stbimage.JpegDecoder;

/**
 * Decodes a baseline JPEG whose components are in separate scans, of which the decoder would read
 * only the first. Each scan is given to it as a file of its own, with components named R, G and B,
 * so that it scales them up but converts no colours.
 */
final class JpegScans {
  private static final int BASELINE_FRAME = 0xffc0;
  private static final int EXTENDED_FRAME = 0xffc1;
  private static final int END = 0xffd9;
  private static final int ADOBE = 0xffee;
  private static final int ADOBE_CMYK = 0;
  private static final int ADOBE_YCCK = 2;
  private static final String RGB = "RGB";

  private record Component(int id, int horizontal, int vertical, int table) {}

  private final byte[] file;
  private final ByteBuffer in;

  /** The segments before the present scan, but for the frame's header and the other scans. */
  private final ByteArrayOutputStream tables = new ByteArrayOutputStream();

  private final List<Component> components = new ArrayList<>();
  private int width;
  private int height;
  private int adobeTransform = -1;
  private int at = 2;

  JpegScans(byte[] file) {
    this.file = file;
    in = ByteBuffer.wrap(file);
    tables.write(file, 0, at);
    findScan();
  }

  boolean areSeparate() {
    return file[at + 4] < components.size();
  }

  Pixels decode(int channels) {
    byte[][] planes = new byte[components.size()][width * height];
    do {
      readScan(planes);
    } while (findScan());
    ByteBuffer pixels = ByteBuffer.allocate(channels * width * height);
    for (int i = 0; i < width * height; i++) {
      if (channels < 3) {
        pixels.put(withBlack(greyOf(planes, i), planes, i));
      } else {
        for (int channel = 0; channel < 3; channel++) {
          int value = isYcc() ? fromYcc(planes, i, channel) : planes[channel][i] & 0xff;
          pixels.put(withBlack(value, planes, i));
        }
      }
      if (channels % 2 == 0) {
        pixels.put((byte) 255);
      }
    }
    return new Pixels(width, height, pixels.rewind());
  }

  private boolean findScan() {
    for (; at + 4 < file.length && in.getChar(at) != END; at += JpegHeaders.lengthAt(in, at)) {
      int marker = in.getChar(at);
      if (marker == SCAN) {
        return true;
      } else if (marker == BASELINE_FRAME || marker == EXTENDED_FRAME) {
        readFrame();
      } else if (marker == ADOBE && in.getChar(at + 2) >= 14) {
        adobeTransform = file[at + 15];
      } else {
        tables.write(file, at, JpegHeaders.lengthAt(in, at));
      }
    }
    return false;
  }

  private void readFrame() {
    height = in.getChar(at + 5);
    width = in.getChar(at + 7);
    for (int i = 0; i < file[at + 9]; i++) {
      int entry = at + 10 + 3 * i;
      int sampling = file[entry + 1];
      components.add(new Component(file[entry], sampling >> 4, sampling & 15, file[entry + 2]));
    }
  }

  private void readScan(byte[][] planes) {
    List<Integer> ids = components.stream().map(Component::id).toList();
    int[] scanned =
        IntStream.range(0, file[at + 4])
            .map(i -> ids.indexOf((int) file[at + 5 + 2 * i]))
            .toArray();
    int length = endOfScan() - at;
    ByteBuffer alone = ByteBuffer.allocate(tables.size() + length + 32).put(tables.toByteArray());
    putFrame(scanned, alone);
    int scan = alone.position();
    alone.put(file, at, length).putChar((char) END);
    for (int i = 0; i < scanned.length; i++) {
      alone.put(scan + 5 + 2 * i, (byte) RGB.charAt(i));
    }
    at += length;

    ByteBuffer samples =
        new JpegDecoder(JpegHeaders.adapted(alone.array()), ByteBuffer::allocate, false)
            .load(RGB.length())
            .getData();
    for (int i = 0; i < scanned.length; i++) {
      for (int pixel = 0; pixel < width * height; pixel++) {
        planes[scanned[i]][pixel] = samples.get(RGB.length() * pixel + i);
      }
    }
  }

  /** In a scan's data, 0xff is followed only by a zero or by a restart marker's number. */
  private int endOfScan() {
    int end = at + JpegHeaders.lengthAt(in, at);
    while (end + 1 < file.length
        && (file[end] != -1 || file[end + 1] == 0 || (file[end + 1] & 0xf8) == 0xd0)) {
      end++;
    }
    return end;
  }

  /**
   * The components that the scan lacks have the largest sampling factors, which size its blocks.
   */
  private void putFrame(int[] scanned, ByteBuffer out) {
    Component largest =
        new Component(
            0,
            components.stream().mapToInt(Component::horizontal).max().orElseThrow(),
            components.stream().mapToInt(Component::vertical).max().orElseThrow(),
            0);
    out.putChar((char) BASELINE_FRAME).putChar((char) (8 + 3 * RGB.length())).put((byte) Byte.SIZE);
    out.putChar((char) height).putChar((char) width).put((byte) RGB.length());
    for (int i = 0; i < RGB.length(); i++) {
      Component component = i < scanned.length ? components.get(scanned[i]) : largest;
      out.put((byte) RGB.charAt(i));
      out.put((byte) (component.horizontal() << 4 | component.vertical()));
      out.put((byte) component.table());
    }
  }

  private boolean isYcc() {
    return components.size() == 4 ? adobeTransform != ADOBE_CMYK : components.get(0).id() != 'R';
  }

  private int greyOf(byte[][] planes, int pixel) {
    int first = planes[0][pixel] & 0xff;
    return isYcc()
        ? first
        : (77 * first + 150 * (planes[1][pixel] & 0xff) + 29 * (planes[2][pixel] & 0xff)) >> 8;
  }

  private byte withBlack(int value, byte[][] planes, int pixel) {
    if (planes.length < 4 || (adobeTransform != ADOBE_CMYK && adobeTransform != ADOBE_YCCK)) {
      return (byte) value;
    }
    return (byte) (((isYcc() ? 255 - value : value) * (planes[3][pixel] & 0xff) + 127) / 255);
  }

  /** JFIF's conversion from YCbCr. */
  private static int fromYcc(byte[][] planes, int pixel, int channel) {
    int blue = (planes[1][pixel] & 0xff) - 128;
    int red = (planes[2][pixel] & 0xff) - 128;
    float chroma =
        switch (channel) {
          case 0 -> 1.402f * red;
          case 1 -> -0.344136f * blue - 0.714136f * red;
          default -> 1.772f * blue;
        };
    return Math.max(0, Math.min((planes[0][pixel] & 0xff) + Math.round(chroma), 255));
  }
}
