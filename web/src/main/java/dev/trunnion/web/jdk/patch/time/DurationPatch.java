package dev.trunnion.web.jdk.patch.time;

import dev.trunnion.web.jdk.Patch;
import java.time.Duration;

/** Methods of {@link Duration} that TeaVM lacks. */
@Patch("java.time.Duration")
@SuppressWarnings({"JavaDurationGetSecondsToToSeconds", "JavaDurationGetSecondsGetNano"})
public final class DurationPatch {
  private DurationPatch() {}

  @Patch.Instance
  public static long toSeconds(Duration time) {
    return time.getSeconds();
  }

  @Patch.Instance
  public static long toDaysPart(Duration time) {
    return time.toDays();
  }

  @Patch.Instance
  public static int toHoursPart(Duration time) {
    return (int) (time.toHours() % 24);
  }

  @Patch.Instance
  public static int toMinutesPart(Duration time) {
    return (int) (time.toMinutes() % 60);
  }

  @Patch.Instance
  public static int toSecondsPart(Duration time) {
    return (int) (time.getSeconds() % 60);
  }

  @Patch.Instance
  public static int toMillisPart(Duration time) {
    return time.getNano() / 1_000_000;
  }
}
