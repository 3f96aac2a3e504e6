package dev.trunnion.web.jdk.patch.lang;

import dev.trunnion.web.jdk.Patch;
import java.util.Map;
import org.teavm.jso.JSBody;

/** The environment and the clock of a browser. */
@Patch("java.lang.System")
public final class SystemPatch {
  private SystemPatch() {}

  public static Map<String, String> getenv() {
    return Map.of();
  }

  /** TeaVM's own looks {@code performance} up by name in each call, at several times the cost. */
  public static long nanoTime() {
    return (long) (nowMillis() * 1e6);
  }

  @JSBody(script = "return performance.now();")
  private static native double nowMillis();
}
