package dev.trunnion.particles.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.model.Mesh;
import dev.trunnion.model.Texture;
import dev.trunnion.particles.ParticleEffect;
import dev.trunnion.particles.ParticleEmitter;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.render.Picture;
import dev.trunnion.render.internal.RenderTestBase;
import dev.trunnion.schema.Color;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParticleRendererTest extends RenderTestBase {
  private static final Color GREEN = new Color(0, 1, 0);

  @BeforeEach
  void useABlackSky() {
    darken();
  }

  private ParticleEmitter puff(ParticleEffect effect, int count, double seconds) {
    effect
        .setRate(0)
        .setRadius(0)
        .setSpeed(new Vector2d())
        .setSize(new Vector2d(4))
        .setLifetime(new Vector2d(1));
    ParticleEmitter emitter =
        world
            .createGameObject("Puff")
            .addComponent(ParticleEmitter.class)
            .setEffect(scene.assets().put("puff.particles.json", effect))
            .burst(count);
    emitter.instance().advance(emitter, scene.assets(), 0);
    emitter.instance().advance(emitter, scene.assets(), seconds);
    return emitter;
  }

  @Test
  void particlesShowTheCellAndTheSizeOfTheirAge() throws IOException {
    puff(
        new ParticleEffect()
            .setColorOverLife(List.of())
            .setColumns(2)
            .setTexture(
                texture(
                    "sheet.png",
                    8,
                    0xFF0000,
                    0xFF0000,
                    0xFF0000,
                    0xFF0000,
                    0xFF00,
                    0xFF00,
                    0xFF00,
                    0xFF00))
            .setSizeOverLife(List.of(new ParticleEffect.Key(0.5, 0), new ParticleEffect.Key(1, 1))),
        1,
        0.75);
    Picture picture = draw();
    assertThat(at(picture, 0, 0)).isEqualTo(GREEN);
    assertThat(count(picture, Color.BLACK)).isEqualTo(SIZE * SIZE - 400);
  }

  @Test
  void aTextureThatASpriteShowsTooIsUploadedOnceAndOutlivesTheSprite() throws IOException {
    AssetRef<Texture> green =
        texture("green.png", 64, IntStream.generate(() -> 0xFF00).limit(64 * 64).toArray());
    MeshRenderer sprite = add(Mesh.QUAD, 4, 4, 0, 1).setTexture(green).setTransparent(true);
    puff(new ParticleEffect().setColorOverLife(List.of()), 1, 0.1);
    draw();
    long before = renderer.gpuBytes();

    scene.assets().get(ParticleEffect.ref("puff.particles.json")).setTexture(green);
    assertThat(at(draw(), 0, 0)).isEqualTo(GREEN);
    assertThat(renderer.gpuBytes()).isEqualTo(before);

    sprite.gameObject().destroy();
    IntStream.range(0, 130).forEach(frame -> renderer.update());
    assertThat(renderer.gpuBytes()).isGreaterThan(before - 64 * 64 * 4).isLessThan(before);
  }

  @Test
  void aChangeToAnEffectsCurveShowsOnLivingParticles() {
    ParticleEffect effect = new ParticleEffect();
    ParticleEmitter emitter = puff(effect, 1, 0.1);

    effect.setColorOverLife(List.of(new ParticleEffect.Stop(0, GREEN)));
    emitter.instance().advance(emitter, scene.assets(), 0);
    assertThat(at(draw(), 0, 0)).isEqualTo(GREEN);

    effect.setSizeOverLife(List.of(new ParticleEffect.Key(0, 0)));
    emitter.instance().advance(emitter, scene.assets(), 0);
    assertThat(at(draw(), 0, 0)).isEqualTo(Color.BLACK);
  }

  /** Half of the light is 0.735 in sRGB. */
  @ParameterizedTest
  @CsvSource({"0, 0.1, 1", "2, 1, 0.735", "2, 2.5, 1", "2, 0, 0"})
  void aSoftParticleFadesWithItsDistanceFromASurface(double softness, double gap, double green) {
    add(Mesh.QUAD, 0, 0, -gap, 10).setColor(Color.BLACK).setUnlit(true);
    puff(new ParticleEffect().setColorOverLife(List.of()).setSoftness(softness), 1, 0.1);

    assertThat(at(draw(), 0, 0).green()).isCloseTo(green, within(0.02));
  }

  @Test
  void softnessLeavesTheSilhouetteOfWhatIsInFrontAntialiased() {
    add(Mesh.SPHERE, 1, 0, 3, 2).setColor(Color.BLACK).setUnlit(true);
    ParticleEffect effect = new ParticleEffect().setColorOverLife(List.of());
    puff(effect, 1, 0.1);
    Picture hard = draw();
    effect.setSoftness(1);

    assertThat(largestDifference(hard, draw())).isZero();
  }

  @ParameterizedTest
  @CsvSource({"ALPHA, 0.5", "ADDITIVE, 0.82"})
  void threeGreyParticlesCoverOrAddUp(ParticleEffect.Blending blending, double expected) {
    puff(
        new ParticleEffect()
            .setBlending(blending)
            .setColorOverLife(List.of(new ParticleEffect.Stop(0, new Color(0.5, 0.5, 0.5)))),
        3,
        0.1);

    assertThat(at(draw(), 0, 0).green()).isCloseTo(expected, within(0.01));
  }
}
