package dev.trunnion.render.internal.post;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.trunnion.model.Mesh;
import dev.trunnion.render.Environment.ToneMapping;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.render.internal.RenderTestBase;
import dev.trunnion.schema.Color;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ToneMappingTest extends RenderTestBase {
  private static final double STEP = 1 / 255.0;
  private static final Color MIDDLE_GREY = new Color(0.4614, 0.4614, 0.4614);

  private MeshRenderer card;

  @BeforeEach
  void addCard() {
    darken();
    card = add(Mesh.QUAD, 0, 0, 0, 20).setColor(Color.BLACK);
  }

  /** Returns what the picture shows of some light. */
  private Color shown(Color light) {
    card.setEmissive(light);
    return at(draw(), 0, 0);
  }

  private static void assertNear(Color actual, Color expected, double steps) {
    assertThat(new double[] {actual.red(), actual.green(), actual.blue()})
        .containsExactly(
            new double[] {expected.red(), expected.green(), expected.blue()}, within(steps * STEP));
  }

  @Test
  void agxKeepsBlackAndMiddleGreyAndReachesWhiteSixAndAHalfStopsAbove() {
    environment.setToneMapping(ToneMapping.AGX);
    assertNear(shown(Color.BLACK), Color.BLACK, 0);
    assertNear(shown(MIDDLE_GREY), MIDDLE_GREY, 1);
    environment.setExposure(Math.pow(2, 5.5));
    assertThat(shown(MIDDLE_GREY).green()).isBetween(0.9, 0.99);
    environment.setExposure(Math.pow(2, 6.5));
    assertNear(shown(MIDDLE_GREY), Color.WHITE, 1);
  }

  @Test
  void agxKeepsTheColourOfDimBluishLight() {
    Color dim = new Color(42 * STEP, 46 * STEP, 55 * STEP);
    environment.setToneMapping(ToneMapping.AGX);
    Color shown = shown(dim);
    assertThat(shown.green() / dim.green()).as("darkening by the toe").isBetween(0.85, 1.0);
    assertThat(shown.red() / shown.blue()).isCloseTo(dim.red() / dim.blue(), within(0.06));
  }

  @Test
  void agxLeavesUnlitColoursExact() {
    Color teal = new Color(10 * STEP, 200 * STEP, 1);
    environment.setToneMapping(ToneMapping.AGX).setExposure(3);
    card.setUnlit(true).setColor(teal);
    assertThat(count(draw(), teal)).isEqualTo(SIZE * SIZE);
  }
}
