package dev.trunnion.render.internal.post;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.gpu.internal.RenderState;
import dev.trunnion.model.Material;
import dev.trunnion.render.Environment;
import dev.trunnion.render.internal.pass.Attachment;
import dev.trunnion.render.internal.pass.RenderContext;
import dev.trunnion.render.internal.pass.RenderFeature;
import dev.trunnion.render.internal.pass.RenderPass;
import dev.trunnion.render.internal.pass.RenderPass.Stage;
import dev.trunnion.render.internal.scene.QualityLimits;
import dev.trunnion.render.internal.shader.PassShader;
import dev.trunnion.render.internal.view.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Post-processing, from the HDR colour to the finished sRGB image: bloom, tone mapping and FXAA at
 * the scene's resolution, then scaling to the full one, then the scene's post effects.
 */
public final class PostProcessChain implements RenderFeature {
  private static final Attachment BLOOM = new Attachment("bloom");

  private final Bloom bloom = new Bloom();
  private final ToneMapper toneMapper = new ToneMapper();
  private final PassShader fxaa = PassShader.fullScreen(getClass(), "fxaa.frag.glsl");
  private final PassShader rescale = PassShader.fullScreen(getClass(), "rescale.frag.glsl");
  private final PingPongImages images = new PingPongImages();

  /** One that has left the scene's list stays, so that a game can switch it with no compiling. */
  private final Map<AssetRef<Material>, PostEffect> knownEffects = new HashMap<>();

  private final List<PostEffect> effects = new ArrayList<>();

  @Override
  public List<RenderPass> passes() {
    return List.of(
        new RenderPass("bloom", Stage.TONE_MAPPING, bloom::draw)
            .reads(Attachment.COLOR)
            .writes(BLOOM)
            .when(context -> QualityLimits.of(context.scene).bloom(context.environment()) > 0),
        new RenderPass("depth for post effects", Stage.TONE_MAPPING, context -> {})
            .reads(Attachment.DEPTH)
            .when(
                context ->
                    hasLensEffects(context) && !context.environment().postEffects().isEmpty()),
        new RenderPass("tone map and finish", Stage.TONE_MAPPING, this::drawFinished)
            .reads(Attachment.COLOR, BLOOM)
            .writes(Attachment.DISPLAY));
  }

  @Override
  public void close() {
    bloom.delete();
    toneMapper.delete();
    fxaa.delete();
    rescale.delete();
    images.delete();
    knownEffects.values().forEach(PostEffect::delete);
  }

  /** They would hide what is being edited, and cover a render texture twice once it is shown. */
  private static boolean hasLensEffects(RenderContext context) {
    return context.view.kind == View.Kind.GAME;
  }

  private void drawFinished(RenderContext context) {
    Environment environment = context.environment();
    QualityLimits limits = QualityLimits.of(context.scene);
    boolean hasLensEffects = hasLensEffects(context);
    prepareEffects(hasLensEffects ? environment.postEffects() : List.of(), context.scene.assets);
    boolean hasFxaa = limits.hasFxaa(environment);
    boolean isScaled = context.view.isScaled();

    images.begin(1 + (hasFxaa ? 1 : 0) + (isScaled ? 1 : 0) + effects.size());
    images.next(context, true);
    toneMapper.draw(context, limits.bloom(environment), hasLensEffects);
    if (hasFxaa) {
      images.next(context, true);
      fxaa.use();
      context.drawFullScreen(RenderState.COPY);
    }
    if (isScaled) {
      images.next(context, false);
      rescale.use();
      context.drawFullScreen(RenderState.COPY);
    }
    for (int i = 0; i < effects.size(); i++) {
      images.next(context, false);
      effects.get(i).draw(context);
    }
  }

  private void prepareEffects(List<AssetRef<Material>> materials, Assets assets) {
    effects.clear();
    for (int i = 0; i < materials.size(); i++) {
      PostEffect effect = knownEffects.computeIfAbsent(materials.get(i), PostEffect::new);
      if (effect.prepare(assets)) {
        effects.add(effect);
      }
    }
  }
}
