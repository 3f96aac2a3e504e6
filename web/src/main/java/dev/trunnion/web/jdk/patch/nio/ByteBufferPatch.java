package dev.trunnion.web.jdk.patch.nio;

import dev.trunnion.web.jdk.Patch;
import java.nio.ByteBuffer;
import java.util.Objects;

/** Methods of {@link ByteBuffer} that TeaVM lacks or gets wrong. */
@Patch("java.nio.ByteBuffer")
public final class ByteBufferPatch {
  private ByteBufferPatch() {}

  /** TeaVM's holds whatever was in that memory before. */
  public static ByteBuffer allocateDirect(int capacity) {
    ByteBuffer buffer = uncleared(capacity);
    for (int at = 0; at < capacity; at++) {
      buffer.put(at, (byte) 0);
    }
    return buffer;
  }

  @Patch.Original("allocateDirect")
  private static native ByteBuffer uncleared(int capacity);

  @Patch.Instance
  public static ByteBuffer slice(ByteBuffer buffer, int index, int length) {
    Objects.checkFromIndexSize(index, length, buffer.limit());
    return buffer.duplicate().limit(index + length).position(index).slice();
  }
}
