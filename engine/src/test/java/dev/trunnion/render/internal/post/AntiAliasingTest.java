package dev.trunnion.render.internal.post;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.trunnion.display.Quality;
import dev.trunnion.display.internal.DisplaySettings;
import dev.trunnion.display.internal.DisplayState;
import dev.trunnion.model.Mesh;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.render.Picture;
import dev.trunnion.render.internal.RenderTestBase;
import dev.trunnion.schema.Color;
import dev.trunnion.ui.UINode;
import org.joml.Quaterniond;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AntiAliasingTest extends RenderTestBase {
  private static final double SLOPE = 0.1;

  private MeshRenderer card;

  /** White below a line through the middle, and black above it. */
  @BeforeEach
  void addEdge() {
    darken();
    environment.setMsaa(1);
    card = add(Mesh.QUAD, 0, -20 * Math.hypot(1, SLOPE), 0, 40).setUnlit(true);
    card.transform().setRotation(new Quaterniond().rotateZ(Math.atan(SLOPE)));
  }

  /** Returns by how many pixels, on average, a column's brightness misplaces the edge. */
  private double edgeError() {
    Picture picture = draw();
    double error = 0;
    for (int x = 20; x < 80; x++) {
      double height = 0;
      for (int y = 0; y < SIZE; y++) {
        height += picture.colorAt(x, y).green();
      }
      error += Math.abs(height - SIZE / 2.0 - SLOPE * (x + 0.5 - SIZE / 2.0));
    }
    return error / 60;
  }

  @Test
  void fxaaAndSupersamplingBothSmoothAStairStep() {
    assertThat(edgeError()).isCloseTo(0.25, within(0.02));
    environment.setFxaa(true);
    assertThat(edgeError()).isLessThan(0.1);
    environment.setFxaa(false).setRenderScale(2);
    assertThat(edgeError()).isLessThan(0.1);
  }

  @Test
  void aLowerRenderScaleKeepsThePicturesSizeAndItsFlatColours() {
    card.setColor(RED);
    environment.setRenderScale(0.25);
    assertThat(count(draw(), RED)).isBetween(4600L, 4900L);
  }

  @Test
  void theScreensUiIsNeitherScaledNorGraded() {
    world.createGameObject("Panel").addComponent(UINode.class).setColor(RED).setSize(300, 200);
    long sharp = count(draw(), RED);
    environment.setRenderScale(0.25).setFxaa(true).colorGrading().setSaturation(0);
    assertThat(count(draw(), RED)).isPositive().isEqualTo(sharp);
  }

  @Test
  void lowQualityDrawsAsCheaperSettingsWouldAndLeavesTheScenesAlone() {
    DisplayState display = new DisplayState(DisplaySettings.DEFAULT);
    scene.addService(DisplayState.class, display);
    card.setColor(RED).setEmissive(new Color(0, 2, 0));
    environment.setRenderScale(0.75).setFxaa(true);
    draw();
    Picture cheap = draw();
    long drawCalls = renderer.counters.drawCalls;

    environment.setRenderScale(2).setFxaa(false).setMsaa(4).setBloom(1).setAmbientOcclusion(1);
    display.quality = Quality.LOW;
    assertThat(largestDifference(draw(), cheap)).isZero();
    assertThat(renderer.counters.drawCalls).isEqualTo(drawCalls);
    assertThat(environment.msaa()).isEqualTo(4);

    display.quality = Quality.HIGH;
    assertThat(largestDifference(draw(), cheap)).isGreaterThan(0.1);
  }
}
