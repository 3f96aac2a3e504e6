package dev.trunnion.render.internal.light;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.render.Light;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TileBudgetTest {
  private static final int CELLS = TileBudget.MAX_PAGES * TileAllocator.PAGE_CELLS;

  @Test
  void everyLightHasTilesOfItsOwnHoweverTheirSizesChangeAndTheyThenSettle() {
    Random random = new Random(1);
    TileBudget budget = new TileBudget();
    List<ShadowedLight> lights =
        IntStream.range(0, 80)
            .mapToObj(i -> new Light().setKind(i % 4 == 0 ? Light.Kind.SPOT : Light.Kind.POINT))
            .map(ShadowedLight::new)
            .toList();
    for (int round = 0; round < 200; round++) {
      for (ShadowedLight light : lights) {
        if (round == 0 || random.nextInt(10) == 0) {
          light.sizeOnScreen = Math.pow(2, 10 * random.nextDouble() - 6);
        }
      }

      IntStream.range(0, 3).forEach(frame -> budget.assign(lights));

      List<Integer> sides = lights.stream().map(light -> light.side).toList();
      assertThat(sides).doesNotContain(0);
      assertThat(budget.tiles.pagesInUse()).isLessThanOrEqualTo(TileBudget.MAX_PAGES);
      budget.assign(lights);
      assertThat(lights).map(light -> light.side).isEqualTo(sides);
    }
    int held = lights.stream().mapToInt(each -> each.faceCount() * each.side * each.side).sum();
    int free = 0;
    while (budget.tiles.allocate(1) != TileAllocator.NONE) {
      free++;
    }
    assertThat(held + free).isEqualTo(CELLS);
  }
}
