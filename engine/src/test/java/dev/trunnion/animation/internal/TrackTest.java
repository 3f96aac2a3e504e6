package dev.trunnion.animation.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrackTest {
  private static double[] sample(
      Track.Kind kind, Track.Curve curve, double time, float[] times, float... values) {
    double[] result = new double[4];
    new Clip("", List.of(new Track(new Track.Target("", 0, kind, 0), curve, times, values)))
        .sample(time, result);
    return result;
  }

  @ParameterizedTest
  @CsvSource({"0, 10, 10", "1, 10, 10", "1.5, 10, 15", "2, 20, 20", "5, 20, 5", "9, 0, 0"})
  void stepAndLinearKeysHoldBeyondTheirEnds(double time, double stepped, double linear) {
    float[] times = {1, 2, 6};
    assertThat(sample(Track.Kind.WEIGHT, Track.Curve.STEP, time, times, 10, 20, 0)[0])
        .isEqualTo(stepped);
    assertThat(sample(Track.Kind.WEIGHT, Track.Curve.LINEAR, time, times, 10, 20, 0)[0])
        .isEqualTo(linear);
  }

  @Test
  void cubicKeysWithTheSlopesOfACubeGiveThatCube() {
    assertThat(
            sample(
                Track.Kind.WEIGHT,
                Track.Curve.CUBIC,
                1.5,
                new float[] {1, 3},
                99,
                1,
                3,
                27,
                27,
                99)[0])
        .isCloseTo(1.5 * 1.5 * 1.5, within(1e-12));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.01, 0.39, 0.41, 3, 5})
  void aRotationTurnsEvenlyAndTheShortWay(double angle) {
    double[] q =
        sample(
            Track.Kind.ROTATION,
            Track.Curve.LINEAR,
            0.2,
            new float[] {0, 1},
            0,
            0,
            0,
            1,
            0,
            0,
            (float) Math.sin(angle / 2),
            (float) Math.cos(angle / 2));
    assertThat(2 * Math.atan2(q[2], q[3]))
        .isCloseTo(0.2 * Math.IEEEremainder(angle, 2 * Math.PI), within(1e-5));
  }
}
