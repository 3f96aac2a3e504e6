package dev.trunnion.web.jdk.patch.time;

import dev.trunnion.web.jdk.Patch;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** Writes an instant without {@code DateTimeFormatter}, as {@link OffsetDateTimePatch} reads. */
@Patch("java.time.Instant")
public final class InstantPatch {
  private InstantPatch() {}

  @Patch.Instance
  public static String toString(Instant instant) {
    LocalDateTime time =
        LocalDateTime.ofEpochSecond(instant.getEpochSecond(), instant.getNano(), ZoneOffset.UTC);
    return time + (time.getSecond() == 0 && time.getNano() == 0 ? ":00Z" : "Z");
  }
}
