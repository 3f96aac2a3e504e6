package dev.trunnion.web.browser.codec;

import java.nio.ByteBuffer;

/** Adapts the segments before a JPEG's first scan to what the decoder can read. */
final class JpegHeaders {
  static final int SCAN = 0xffda;

  private static final int QUANTIZATION_TABLES = 0xffdb;
  private static final int COEFFICIENTS = 64;

  private JpegHeaders() {}

  static ByteBuffer adapted(byte[] file) {
    ByteBuffer in = ByteBuffer.wrap(file);
    ByteBuffer out = ByteBuffer.allocate(file.length).put(file, 0, 2);
    int at = 2;
    while (in.getChar(at) != SCAN) {
      int length = lengthAt(in, at);
      if (in.getChar(at) == QUANTIZATION_TABLES) {
        narrowTables(in.slice(at, length), out);
      } else {
        out.put(file, at, length);
      }
      at += length;
    }
    return ByteBuffer.wrap(out.put(file, at, file.length - at).array(), 0, out.position());
  }

  /** Returns the length of a segment with its marker, or 1 at a byte of padding. */
  static int lengthAt(ByteBuffer file, int at) {
    char marker = file.getChar(at);
    return marker < 0xff01 || marker == 0xffff ? 1 : 2 + file.getChar(at + 2);
  }

  /**
   * A file of low quality has steps of 16 bits. Those past 255 are for the finest detail, which
   * such a file has all but lost, so they can be clamped.
   */
  private static void narrowTables(ByteBuffer segment, ByteBuffer out) {
    int lengthAt = out.position() + 2;
    out.putInt(segment.getInt());
    while (segment.hasRemaining()) {
      int precisionAndId = segment.get();
      out.put((byte) (precisionAndId & 15));
      for (int i = 0; i < COEFFICIENTS; i++) {
        out.put(precisionAndId < 16 ? segment.get() : (byte) Math.min(segment.getChar(), 255));
      }
    }
    out.putChar(lengthAt, (char) (out.position() - lengthAt));
  }
}
