package dev.trunnion.internal.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class SinesTest {
  @Test
  void theyAgreeWithStrictMathToTheLastBitOrTwoAtAnySize() {
    Random random = new Random(1);
    for (int i = 0; i < 50_000; i++) {
      double angle = random.nextGaussian() * Math.pow(10, random.nextInt(20) - 8);
      double sine = StrictMath.sin(angle);
      double cosine = StrictMath.cos(angle);

      // Subtracted here, because isCloseTo rounds both sides to decimals first.
      assertThat(Math.abs(Sines.sin(angle) - sine)).isLessThanOrEqualTo(2 * Math.ulp(sine));
      assertThat(Math.abs(Sines.cos(angle) - cosine)).isLessThanOrEqualTo(2 * Math.ulp(cosine));
    }
  }

  @Test
  void noTurnIsExact() {
    assertThat(Sines.sin(0)).isEqualTo(0.0);
    assertThat(Sines.cos(0)).isEqualTo(1.0);
  }
}
