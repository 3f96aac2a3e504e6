package dev.trunnion.render.internal;

import dev.trunnion.scene.Clock;
import dev.trunnion.schema.Color;
import java.util.Arrays;
import org.joml.Vector3dc;

/** The debug lines that are showing. A line is eleven numbers: two points, a colour and its end. */
public final class DebugLines {
  static final int COLOR = 6;
  static final int STRIDE = 11;

  private static final int END = 10;
  private static final double NEXT_FIXED_STEP = Double.POSITIVE_INFINITY;

  double[] numbers = new double[STRIDE * 16];
  int count;

  private final Clock clock;

  public DebugLines(Clock clock) {
    this.clock = clock;
  }

  public void add(Vector3dc from, Vector3dc to, Color color, double seconds) {
    int at = STRIDE * count++;
    if (at == numbers.length) {
      numbers = Arrays.copyOf(numbers, at * 2);
    }
    for (int axis = 0; axis < 3; axis++) {
      numbers[at + axis] = from.get(axis);
      numbers[at + 3 + axis] = to.get(axis);
    }
    numbers[at + COLOR] = color.red();
    numbers[at + COLOR + 1] = color.green();
    numbers[at + COLOR + 2] = color.blue();
    numbers[at + COLOR + 3] = color.alpha();
    numbers[at + END] =
        seconds == 0 && clock.isInFixedStep() ? NEXT_FIXED_STEP : clock.time() + seconds;
  }

  /** Drops the lines whose time is up. A frame with no fixed step keeps the last step's. */
  public void startFrame() {
    int kept = 0;
    for (int at = 0; at < count * STRIDE; at += STRIDE) {
      if (numbers[at + END] == NEXT_FIXED_STEP
          ? !clock.isFixedStepDue()
          : numbers[at + END] > clock.time()) {
        System.arraycopy(numbers, at, numbers, STRIDE * kept++, STRIDE);
      }
    }
    count = kept;
  }
}
