package dev.trunnion.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.trunnion.model.internal.Srgb;
import dev.trunnion.particles.ParticleEffect;
import dev.trunnion.particles.ParticleEffect.Blending;
import dev.trunnion.particles.ParticleEffect.Space;
import dev.trunnion.particles.ParticleEffect.Stop;
import dev.trunnion.particles.ParticleEmitter;
import dev.trunnion.render.Picture;
import dev.trunnion.render.internal.RenderTestBase;
import dev.trunnion.scene.Remark;
import dev.trunnion.schema.Color;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RibbonTest extends RenderTestBase {
  private static final Color GREEN = new Color(0, 1, 0);

  @BeforeEach
  void useABlackSky() {
    darken();
  }

  /** Adds a green line of one metre's width, through points given as x and y. */
  private Line line(double... xy) {
    return world
        .createGameObject("Line")
        .addComponent(Line.class)
        .setWidth(1)
        .setColor(GREEN)
        .setPoints(
            IntStream.range(0, xy.length / 2)
                .mapToObj(i -> new Vector3d(xy[2 * i], xy[2 * i + 1], 0))
                .toList());
  }

  /** Returns the square metres of full green that the picture adds up to. */
  private static double area(Picture picture) {
    return IntStream.range(0, SIZE * SIZE)
            .mapToDouble(i -> Srgb.toLinear(picture.colorAt(i % SIZE, i / SIZE).green()))
            .sum()
        / 100;
  }

  private static void walk(Trail trail, double fromX, double toX, int frames, double seconds) {
    for (int frame = 0; frame <= frames; frame++) {
      trail.transform().setPosition(fromX + (toX - fromX) * frame / frames, 0, 0);
      trail.trailPoints().advance(trail, frame == 0 ? 1e-9 : seconds / frames);
    }
  }

  private Trail trail() {
    return world
        .createGameObject("Trail")
        .addComponent(Trail.class)
        .setWidth(1)
        .setColor(GREEN)
        .setColorOverLength(List.of());
  }

  @Test
  void aLineKeepsItsWidthFromAnySideAndFarFromTheOrigin() {
    line(-3, 0, 3, 0).transform().setPosition(1e6, 0, 0);
    camera.transform().setPosition(1e6, 0, 10);
    assertThat(count(draw(), GREEN)).isEqualTo(600);

    camera.transform().setPosition(1e6, 10, 1).lookAt(1e6, 0, 0);
    assertThat(count(draw(), GREEN)).isEqualTo(600);
  }

  @Test
  void worldPointsIgnoreTheObjectAndLocalOnesScaleWithIt() {
    Line line = line(-1, 0, 1, 0);
    line.transform().setScale(2);
    assertThat(count(draw(), GREEN)).isEqualTo(400);
    line.setSpace(Space.WORLD);
    assertThat(count(draw(), GREEN)).isEqualTo(200);
  }

  @Test
  void aSquareLoopHasSquareCornersAndCoversEachPixelOnce() {
    line(-2, -2, 2, -2, 2, 2, 2, 2, -2, 2).setLoop(true).setColor(new Color(0, 1, 0, 0.5));
    Picture picture = draw();

    assertThat(count(picture, at(picture, 2, 0))).isEqualTo(50 * 50 - 30 * 30);
    assertThat(count(picture, Color.BLACK)).isEqualTo(SIZE * SIZE - 1600);
  }

  @ParameterizedTest
  @ValueSource(doubles = {120, -145})
  void aSharpCornerIsRoundWithNoGapOrOverlap(double degrees) {
    double turn = Math.toRadians(degrees);
    line(-3, 0, 2, 0, 2 + 5 * Math.cos(turn), 5 * Math.sin(turn))
        .setColor(new Color(0, 1, 0, 0.25))
        .setBlending(Blending.ADDITIVE);
    double sector = Math.abs(turn) / 2 * 0.25;
    double overlap = 0.25 * Math.tan(Math.abs(turn) / 2);

    assertThat(4 * area(draw())).isCloseTo(10 + sector - overlap, within(0.08));
  }

  @Test
  void aLineThatDoublesBackOrIsSeenEndOnStaysInItsWidth() {
    line(-2, 0, 2, 0, -2, 0);
    line(0, 0, 0, 0).setPoint(1, 0, 0, 3);
    line(1, 1, 1, 1);

    assertThat(area(draw())).isCloseTo(4 + Math.PI / 8, within(0.03));
  }

  @Test
  void curvesShowBetweenTwoPoints() {
    line(-4, 0, 4, 0)
        .setColor(Color.WHITE)
        .setWidthOverLength(
            List.of(
                new ParticleEffect.Key(1, 0),
                new ParticleEffect.Key(0, 0),
                new ParticleEffect.Key(0.25, 2)))
        .setColorOverLength(List.of(new Stop(0.5, GREEN), new Stop(0.5, new Color(1, 1, 0))));
    Picture picture = draw();

    assertThat(area(picture)).isCloseTo(8, within(0.05));
    assertThat(at(picture, -0.1, 0)).isEqualTo(GREEN);
    assertThat(at(picture, 0.1, 0)).isEqualTo(new Color(1, 1, 0));
  }

  @Test
  void aTextureIsStretchedOrRepeatedAndNotShearedByACorner() throws IOException {
    Line line = line(-4, 0, 4, 0).setColor(Color.WHITE);
    line.setTexture(texture("halves.png", 4, 0xFF0000, 0xFF0000, 0xFF00, 0xFF00));
    assertThat(at(draw(), -1.5, 0)).isEqualTo(RED);
    assertThat(at(draw(), 1.5, 0)).isEqualTo(GREEN);

    line.setTextureLength(2).setPointCount(3).setPoint(2, 4, 4, 0);
    Picture picture = draw();
    for (double y : new double[] {-0.4, 0.4}) {
      assertThat(at(picture, 0.5, y)).isEqualTo(RED);
      assertThat(at(picture, 1.5, y)).isEqualTo(GREEN);
    }
  }

  @Test
  void fogFadesIt() {
    line(-3, 0, 3, 0);
    environment.fog().setDensity(Math.log(2) / 10).setColor(Color.BLACK);

    assertThat(area(draw())).isCloseTo(3, within(0.05));
  }

  @Test
  void linesAndParticlesAreSortedTogetherAndLinesInARowShareADrawCall() {
    ParticleEffect red =
        new ParticleEffect()
            .setRadius(0)
            .setSize(new Vector2d(4))
            .setColorOverLife(List.of(new Stop(0, RED)));
    ParticleEmitter puff = world.createGameObject("Puff").addComponent(ParticleEmitter.class);
    puff.setEffect(scene.assets().put("red.particles.json", red)).burst(1);
    puff.instance().advance(puff, scene.assets(), 0);
    Line line = line(-3, 0, 3, 0);

    line.transform().setPosition(0, 0, -1);
    assertThat(at(draw(), 0, 0)).isEqualTo(RED);
    line.transform().setPosition(0, 0, 1);
    assertThat(at(draw(), 0, 0)).isEqualTo(GREEN);

    long drawCalls = renderer.counters.drawCalls;
    IntStream.range(0, 50).forEach(i -> line(0, 0, 1, 1).transform().setPosition(0, 0, 2));
    draw();
    assertThat(renderer.counters.drawCalls).isEqualTo(drawCalls);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 600})
  void aTrailIsItsSpeedTimesItsLifetimeLongAtAnyFrameRate(int frames) {
    walk(trail().setLifetime(0.5), -16, 4, frames, 2);
    Picture picture = draw();

    assertThat(count(picture, GREEN)).isEqualTo(500);
    assertThat(at(picture, 3.95, 0)).isEqualTo(GREEN);
  }

  @Test
  void aTrailHasAGapWhereItDidNotEmitAndTapersWithAge() {
    Trail trail = trail().setLifetime(4);
    walk(trail, -4, -2, 10, 1);
    walk(trail.setEmitting(false), -2, 0, 10, 1);
    walk(trail.setEmitting(true), 0, 4, 20, 2);
    assertThat(count(draw(), GREEN)).isEqualTo(600);
    assertThat(at(draw(), -1, 0)).isEqualTo(Color.BLACK);

    trail.setWidthOverLength(List.of(new ParticleEffect.Key(0, 1), new ParticleEffect.Key(1, 0)));
    assertThat(area(draw())).isCloseTo(4 * 0.75 + 2 * 0.125, within(0.05));
  }

  @Test
  void aBadPointIsRefusedAndChangesNothing() {
    Line line = line(0, 0, 1, 2);

    assertThatThrownBy(() -> line.setPoint(2, 0, 0, 0)).hasMessageContaining("setPointCount");
    assertThatThrownBy(() -> line.setPoints(List.of(new Vector3d(Double.NaN))))
        .hasMessageContaining("points must be finite");
    assertThat(line.points()).containsExactly(new Vector3d(), new Vector3d(1, 2, 0));
    assertThat(line.setPointCount(1).setPointCount(2).point(1, new Vector3d()))
        .isEqualTo(new Vector3d());
  }

  @Test
  void settingsThatDoNothingAreRemarkedOn() {
    Line line = line(0, 0, 1, 0).setLoop(true).setTextureLength(1);
    line.gameObject().addComponent(Decal.class).setUnlit(true).setRoughness(0);

    assertThat(new EffectsPlugin().remarksOn(line.gameObject(), scene.assets()))
        .map(Remark::message)
        .satisfiesExactly(
            note -> assertThat(note).contains("roughness has no effect"),
            note -> assertThat(note).startsWith("loop has no effect"),
            note -> assertThat(note).startsWith("textureLength has no effect"));
  }
}
