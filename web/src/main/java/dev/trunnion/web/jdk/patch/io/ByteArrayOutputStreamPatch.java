package dev.trunnion.web.jdk.patch.io;

import dev.trunnion.web.jdk.Patch;
import java.io.ByteArrayOutputStream;

/** Methods of {@link ByteArrayOutputStream} that TeaVM lacks. */
@Patch("java.io.ByteArrayOutputStream")
public final class ByteArrayOutputStreamPatch {
  private ByteArrayOutputStreamPatch() {}

  @Patch.Instance
  public static void writeBytes(ByteArrayOutputStream out, byte[] bytes) {
    out.write(bytes, 0, bytes.length);
  }
}
