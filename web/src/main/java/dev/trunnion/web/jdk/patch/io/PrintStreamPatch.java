package dev.trunnion.web.jdk.patch.io;

import dev.trunnion.web.jdk.Patch;
import java.io.PrintStream;

/** Methods of {@link PrintStream} that TeaVM lacks. */
@Patch("java.io.PrintStream")
public final class PrintStreamPatch {
  private PrintStreamPatch() {}

  @Patch.Instance
  public static void print(PrintStream out, boolean value) {
    out.print(String.valueOf(value));
  }

  @Patch.Instance
  public static void print(PrintStream out, float value) {
    out.print(String.valueOf(value));
  }

  @Patch.Instance
  public static void println(PrintStream out, char[] text) {
    out.println(new String(text));
  }
}
