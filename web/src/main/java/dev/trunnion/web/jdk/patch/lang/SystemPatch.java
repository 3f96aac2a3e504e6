package dev.trunnion.web.jdk.patch.lang;

import dev.trunnion.web.jdk.Patch;
import java.util.Map;

/** A browser has no environment variables. */
@Patch("java.lang.System")
public final class SystemPatch {
  private SystemPatch() {}

  public static Map<String, String> getenv() {
    return Map.of();
  }
}
