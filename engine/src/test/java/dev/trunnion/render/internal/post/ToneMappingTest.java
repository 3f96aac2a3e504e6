package dev.trunnion.render.internal.post;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.trunnion.model.Mesh;
import dev.trunnion.model.internal.Srgb;
import dev.trunnion.render.ColorGrading;
import dev.trunnion.render.Environment.ToneMapping;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.render.internal.RenderTestBase;
import dev.trunnion.schema.Color;
import java.io.IOException;
import java.util.Arrays;
import org.joml.Vector3d;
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

  @Test
  void whiteBalanceKeepsTheLuminanceOfGrey() {
    environment.colorGrading().setTemperature(1);
    Color warm = shown(MIDDLE_GREY);
    assertThat(warm.red()).isGreaterThan(warm.green() + 0.1);
    assertThat(warm.green()).isGreaterThan(warm.blue() + 0.1);
    assertThat(
            0.2126 * Srgb.toLinear(warm.red())
                + 0.7152 * Srgb.toLinear(warm.green())
                + 0.0722 * Srgb.toLinear(warm.blue()))
        .isCloseTo(0.18, within(0.003));

    environment.colorGrading().setTemperature(0).setTint(-1);
    Color green = shown(MIDDLE_GREY);
    assertThat(green.green()).isGreaterThan(Math.max(green.red(), green.blue()) + 0.05);
  }

  @Test
  void gradingFollowsItsFormulasForUnlitColoursToo() {
    card.setUnlit(true).setColor(new Color(0.25, 0.5, 1));
    environment.setToneMapping(ToneMapping.AGX);

    environment.setColorGrading(new ColorGrading().setContrast(2));
    assertNear(at(draw(), 0, 0), new Color(0.125, 0.5, 1), 1);

    environment.setColorGrading(new ColorGrading().setSaturation(0));
    assertNear(at(draw(), 0, 0), new Color(0.483, 0.483, 0.483), 1);

    environment.setColorGrading(
        new ColorGrading()
            .setLift(new Color(0.2, 0, 0))
            .setGamma(new Vector3d(2, 0.5, 1))
            .setGain(new Color(1, 1, 0.4)));
    assertNear(at(draw(), 0, 0), new Color(0.6, 0.25, 0.4), 1);
  }

  @Test
  void aLookUpTableIsInterpolatedInAllThreeChannels() throws IOException {
    // Red becomes green, green blue, and blue red.
    int[] pixels = new int[16 * 4];
    Arrays.setAll(pixels, i -> 85 * ((i % 4) << 8 | (i / 16) | (i % 16 / 4) << 16));
    environment.colorGrading().setLut(texture("lut.png", 16, pixels));
    assertNear(shown(new Color(0.1, 0.5, 0.9)), new Color(0.9, 0.1, 0.5), 1);
    assertNear(shown(Color.WHITE), Color.WHITE, 0);
  }

  @Test
  void aPictureThatIsNoLookUpTableIsReportedAndLeftOut() throws IOException {
    environment.colorGrading().setLut(texture("lut.png", 2, 0, 0, 0, 0));
    assertNear(shown(RED), RED, 0);
    assertThat(warnings).singleElement().asString().contains("lut.png", "256x16", "is 2x2");
  }

  @Test
  void aVignetteCoversTheCornersAndLeavesTheMiddleExact() {
    environment.vignette().setStrength(0.5).setColor(RED);
    assertThat(shown(Color.WHITE)).isEqualTo(Color.WHITE);
    assertNear(draw().colorAt(0, 0), new Color(1, 0.5, 0.5), 1.5);
  }
}
