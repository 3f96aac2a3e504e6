package dev.trunnion.render.internal.post;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.gpu.internal.RenderState;
import dev.trunnion.model.Material;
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
import org.jspecify.annotations.Nullable;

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

  /** Those that this frame draws, which leaves out the faulty ones. */
  private final List<PostEffect> effects = new ArrayList<>();

  @Override
  public List<RenderPass> passes() {
    return List.of(
        new RenderPass("bloom", Stage.TONE_MAPPING, bloom::draw)
            .reads(Attachment.COLOR)
            .writes(BLOOM)
            .when(context -> bloomStrength(context) > 0),
        new RenderPass("tone map", Stage.TONE_MAPPING, this::drawToneMapped)
            .reads(Attachment.COLOR, BLOOM)
            .writes(Attachment.DISPLAY),
        new RenderPass("FXAA", Stage.TONE_MAPPING, context -> filter(fxaa, true, context))
            .writes(Attachment.DISPLAY)
            .when(PostProcessChain::hasFxaa),
        new RenderPass("rescale", Stage.TONE_MAPPING, context -> filter(rescale, false, context))
            .writes(Attachment.DISPLAY)
            .when(context -> context.view.isScaled()),
        new RenderPass("post effects", Stage.TONE_MAPPING, this::drawEffects)
            .reads(Attachment.DEPTH)
            .writes(Attachment.DISPLAY)
            .when(context -> !effectsAskedFor(context).isEmpty()));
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

  private static double bloomStrength(RenderContext context) {
    return QualityLimits.of(context.scene).bloom(context.environment());
  }

  private static boolean hasFxaa(RenderContext context) {
    return QualityLimits.of(context.scene).hasFxaa(context.environment());
  }

  /** They would hide what is being edited, and cover a render texture twice once it is shown. */
  private static List<@Nullable AssetRef<Material>> effectsAskedFor(RenderContext context) {
    View.Kind kind = context.view.kind;
    return kind == View.Kind.EDITOR || kind == View.Kind.TEXTURE
        ? List.of()
        : context.environment().postEffects();
  }

  private void drawToneMapped(RenderContext context) {
    prepareEffects(effectsAskedFor(context), context.scene.assets);
    int filters = (hasFxaa(context) ? 1 : 0) + (context.view.isScaled() ? 1 : 0);
    images.begin(1 + filters + effects.size());
    images.next(context, true);
    toneMapper.draw(context, bloomStrength(context));
  }

  private void filter(PassShader shader, boolean atSceneResolution, RenderContext context) {
    images.next(context, atSceneResolution);
    shader.use();
    context.drawFullScreen(RenderState.COPY);
  }

  private void drawEffects(RenderContext context) {
    for (int i = 0; i < effects.size(); i++) {
      images.next(context, false);
      effects.get(i).draw(context);
    }
  }

  private void prepareEffects(List<@Nullable AssetRef<Material>> materials, Assets assets) {
    effects.clear();
    for (int i = 0; i < materials.size(); i++) {
      AssetRef<Material> ref = materials.get(i);
      PostEffect effect = ref == null ? null : knownEffects.computeIfAbsent(ref, PostEffect::new);
      if (effect != null && effect.prepare(assets)) {
        effects.add(effect);
      }
    }
  }
}
