package dev.trunnion.web.jdk.patch.time;

import dev.trunnion.web.jdk.Patch;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.teavm.jso.core.JSDate;

/** The browser's present offset. TeaVM's zone is always UTC, and brings the whole tz database. */
@Patch("java.time.ZoneId")
public final class ZoneIdPatch {
  private ZoneIdPatch() {}

  public static ZoneId systemDefault() {
    return ZoneOffset.ofTotalSeconds(-60 * new JSDate().getTimezoneOffset());
  }
}
