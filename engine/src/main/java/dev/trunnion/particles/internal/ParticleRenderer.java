package dev.trunnion.particles.internal;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.Assets;
import dev.trunnion.gpu.internal.GpuTexture;
import dev.trunnion.model.Texture;
import dev.trunnion.model.internal.EncodedImage;
import dev.trunnion.particles.ParticleEffect;
import dev.trunnion.particles.ParticleEmitter;
import dev.trunnion.render.internal.pass.Attachment;
import dev.trunnion.render.internal.pass.QuadBatch;
import dev.trunnion.render.internal.pass.RenderContext;
import dev.trunnion.render.internal.pass.RenderFeature;
import dev.trunnion.render.internal.pass.RenderPass;
import dev.trunnion.world.Query;
import dev.trunnion.world.Transform;
import dev.trunnion.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.joml.Matrix4x3d;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The render pass that draws particles as camera-facing billboards. Emitters are sorted from back
 * to front, and so are the particles of one that is alpha-blended.
 */
public final class ParticleRenderer implements RenderFeature {
  private final List<ParticleEmitter> emitters = new ArrayList<>();
  private final Consumer<ParticleEmitter> collect = this::collect;
  private final Comparator<ParticleEmitter> farFirst = Comparator.comparingDouble(this::nearness);
  private final Matrix4x3d toEye = new Matrix4x3d();
  private final Vector3d eye = new Vector3d();
  private final Vector3d cameraRight = new Vector3d();
  private final Vector3d cameraUp = new Vector3d();
  private final Vector3d cameraBack = new Vector3d();
  private final Vector3d centre = new Vector3d();
  private final Vector3d right = new Vector3d();
  private final Vector3d up = new Vector3d();
  private long[] order = {};
  private @Nullable World world;
  private @Nullable Query<ParticleEmitter> query;

  @Override
  public void listImages(
      World level, Assets assets, BiConsumer<EncodedImage, EncodedImage.Use> images) {
    for (ParticleEmitter emitter : level.query(ParticleEmitter.class).toList()) {
      ParticleEffect effect = assets.internals().getOrWarn(emitter.effect());
      Texture texture = effect == null ? null : assets.internals().getOrWarn(effect.texture());
      if (texture != null) {
        images.accept(texture.image(), EncodedImage.Use.COLOR_AND_ALPHA);
      }
    }
  }

  @Override
  public List<RenderPass> passes() {
    return List.of(
        new RenderPass("particles", RenderPass.Stage.EFFECTS, this::draw).writes(Attachment.COLOR));
  }

  private void draw(RenderContext context) {
    Quaterniondc rotation = context.view.rotation;
    if (query == null || world != context.scene.world) {
      world = context.scene.world;
      query = world.query(ParticleEmitter.class).with(Transform.class);
    }
    query.forEach(collect);

    eye.set(context.view.position);
    rotation
        .transform(1, 0, 0, cameraRight)
        .cross(rotation.transform(0, 1, 0, cameraUp), cameraBack);
    emitters.sort(farFirst);
    for (int i = 0; i < emitters.size(); i++) {
      if (context.draws(emitters.get(i).gameObject())) {
        drawEmitter(emitters.get(i), context);
      }
    }
    emitters.clear();
  }

  private double nearness(ParticleEmitter emitter) {
    return emitter.transform().worldPosition(centre).sub(eye).dot(cameraBack);
  }

  private void collect(ParticleEmitter emitter) {
    if (emitter.count() > 0) {
      emitters.add(emitter);
    }
  }

  private void drawEmitter(ParticleEmitter emitter, RenderContext context) {
    EmitterInstance instance = emitter.instance();
    LifetimeCurveTables curves = requireNonNull(instance.curves);
    ParticleEffect effect = curves.effect;
    if (effect.space() == ParticleEffect.Space.LOCAL) {
      emitter.transform().worldMatrix(toEye);
    } else {
      toEye.translation(instance.origin);
    }
    toEye.translateLocal(-eye.x, -eye.y, -eye.z);
    double scale = toEye.getColumn(0, centre).length() / 2;
    boolean isAdditive = effect.blending() == ParticleEffect.Blending.ADDITIVE;
    if (!isAdditive) {
      sort(instance.particles);
    }
    float[] sizes = instance.evaluateCurves();
    float[][] columns = instance.particles.columns;
    GpuTexture texture =
        context.texture(
            context.scene.assets.internals().getOrWarn(effect.texture()),
            EncodedImage.Use.COLOR_AND_ALPHA);
    QuadBatch quads = context.quads();
    QuadBatch.Fill fill = texture == null ? QuadBatch.Fill.DISC : QuadBatch.Fill.TEXTURE;
    quads.begin(fill, texture, effect.columns(), effect.rows(), isAdditive);
    for (int n = 0; n < instance.particles.count; n++) {
      int i = isAdditive ? n : (int) order[n];
      int step = instance.steps[i];
      double angle =
          columns[ParticleBuffer.ANGLE][i]
              + columns[ParticleBuffer.TOTAL_SPIN][i]
                  * curves.spinIntegralAt(columns[ParticleBuffer.AGE][i]);
      double sine = angle == 0 ? 0 : scale * sizes[i] * Math.sin(angle);
      double cosine = scale * sizes[i] * (angle == 0 ? 1 : Math.cos(angle));
      cameraRight.mul(cosine, right).fma(sine, cameraUp);
      cameraUp.mul(cosine, up).fma(-sine, cameraRight);
      int cell =
          Math.min(step, LifetimeCurveTables.STEPS - 1)
              * effect.columns()
              * effect.rows()
              / LifetimeCurveTables.STEPS;
      quads.add(centreOf(instance.particles, i), right, up, cell, curves.colors, 4 * step);
    }
    quads.end();
  }

  /**
   * Sorts from back to front. A key is the depth's bits, made to sort as the depth does, above the
   * particle's index.
   */
  private void sort(ParticleBuffer particles) {
    order = order.length < particles.count ? new long[2 * particles.count] : order;
    for (int i = 0; i < particles.count; i++) {
      int bits = Float.floatToIntBits((float) centreOf(particles, i).dot(cameraBack));
      order[i] = (long) (bits ^ (bits >> 31 >>> 1)) << 32 | i;
    }
    Arrays.sort(order, 0, particles.count);
  }

  private Vector3d centreOf(ParticleBuffer particles, int i) {
    float[][] columns = particles.columns;
    return toEye.transformPosition(
        centre.set(
            columns[ParticleBuffer.POSITION][i],
            columns[ParticleBuffer.POSITION + 1][i],
            columns[ParticleBuffer.POSITION + 2][i]));
  }
}
