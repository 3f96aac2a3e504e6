package dev.trunnion.web.jdk.patch.util;

import dev.trunnion.web.jdk.Patch;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** Methods of {@link CRC32} that TeaVM lacks. */
@Patch("java.util.zip.CRC32")
public final class CRC32Patch {
  private CRC32Patch() {}

  @Patch.Instance
  public static void update(CRC32 checksum, ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(bytes);
    checksum.update(bytes, 0, bytes.length);
  }
}
