package dev.trunnion.web.jdk;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trunnion.web.jdk.number.Division;
import dev.trunnion.web.jdk.patch.lang.DoublePatch;
import dev.trunnion.web.jdk.patch.lang.FloatPatch;
import dev.trunnion.web.jdk.patch.lang.MathPatch;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MathPatchTest {
  private static final int CASES = Integer.getInteger("trunnion.cases", 5000);

  private final Numbers numbers = new Numbers(1);

  @Test
  void allFunctionsGiveTheBitsOfStrictMath() throws ReflectiveOperationException {
    Method[] patches = MathPatch.class.getDeclaredMethods();
    Arrays.sort(patches, Comparator.comparing(Method::toString));
    for (Method patch : patches) {
      Class<?>[] types = patch.getParameterTypes();
      Method strict = StrictMath.class.getMethod(patch.getName(), types);
      for (int i = 0; i < CASES; i++) {
        Object[] arguments = Stream.of(types).map(this::argument).toArray();
        assertEquals(
            strict.invoke(null, arguments),
            patch.invoke(null, arguments),
            () -> patch.getName() + Arrays.toString(arguments));
      }
    }
  }

  private Object argument(Class<?> type) {
    double number = numbers.next();
    return switch (type.getName()) {
      case "float" -> (Object) (float) number;
      case "int" -> (Object) (int) (number * 100);
      case "long" -> (Object) Double.doubleToLongBits(number);
      default -> (Object) number;
    };
  }

  @Test
  void fmaRoundsOnceNearTiesAndWhereTheSumCancels() {
    Random random = new Random(2);
    for (int i = 0; i < CASES; i++) {
      double a = 1 + Math.scalb((double) random.nextInt(-3, 4), -random.nextInt(53));
      double b =
          Math.scalb(
              1 + Math.scalb((double) random.nextInt(-3, 4), -random.nextInt(53)),
              -random.nextInt(56));
      double c = random.nextBoolean() ? -a * b : random.nextDouble(-2, 2);
      assertEquals(Math.fma(a, b, c), MathPatch.fma(a, b, c));
      assertEquals(
          Math.fma((float) a, (float) b, (float) c),
          MathPatch.fma((float) a, (float) b, (float) c));
    }
  }

  @Test
  void remaindersAreExact() {
    for (int i = 0; i < CASES; i++) {
      double a = numbers.next();
      double b = numbers.next();
      assertEquals(a % b, Division.remainder(a, b));
      assertEquals((float) a % (float) b, Division.remainder((float) a, (float) b));
    }
  }

  @Test
  void decimalsAreRoundedCorrectlyEvenHalfwayBetweenTwoNumbers() {
    for (int i = 0; i < CASES / 10; i++) {
      double number = numbers.next();
      assertParsedAlike(Double.toString(number));
      assertParsedAlike(Float.toString((float) number));
      if (Double.isFinite(number)) {
        BigDecimal half = new BigDecimal(Math.ulp(number)).divide(BigDecimal.valueOf(2));
        assertParsedAlike(new BigDecimal(number).add(half).toString());
      }
    }
    Stream.of(" +1.f ", ".5E-0", "-0", "1e99999999999", "1e-99999999999", "0e400", "2.5e-324")
        .forEach(MathPatchTest::assertParsedAlike);
  }

  @Test
  void malformedNumbersAreRefused() {
    for (String text : List.of("", ".", "+-1", "1e", "1e+", "1..2", "NaNd", "1 2", "e5", "1,5")) {
      assertThatThrownBy(() -> DoublePatch.parseDouble(text))
          .isInstanceOf(NumberFormatException.class);
    }
  }

  private static void assertParsedAlike(String text) {
    assertEquals(Double.parseDouble(text), DoublePatch.parseDouble(text), text);
    assertEquals(Float.parseFloat(text), FloatPatch.parseFloat(text), text);
  }
}
