package dev.trunnion.check;

import static dev.trunnion.schema.internal.UncheckedValues.entriesOf;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.asset.internal.LoadDiagnostics;
import dev.trunnion.format.internal.DataFile;
import dev.trunnion.model.Material;
import dev.trunnion.model.Shader;
import dev.trunnion.model.Texture;
import dev.trunnion.model.internal.ShaderLoader;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.render.Environment;
import dev.trunnion.render.internal.post.PostEffect;
import dev.trunnion.render.internal.post.ToneMapper;
import dev.trunnion.schema.Value;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reports assets in a scene's post-processing settings that load, but cannot serve there. Those
 * that do not load are reported with every other reference.
 */
final class PostProcessingCheck {
  private static final Set<String> USED_BY_EFFECTS =
      Set.of("shader", "params", "textures", "pixelated");

  private final Prefab scene;
  private final Assets assets;
  private final LoadDiagnostics diagnostics;

  PostProcessingCheck(Prefab scene, Assets assets, LoadDiagnostics diagnostics) {
    this.scene = scene;
    this.assets = assets;
    this.diagnostics = diagnostics;
  }

  void run(Environment environment) {
    environment.postEffects().forEach(this::checkEffect);
    AssetRef<Texture> lut = environment.colorGrading().lut();
    Texture picture = load(lut);
    String fault = picture == null ? null : ToneMapper.faultOfLut(picture);
    if (lut != null && fault != null) {
      diagnostics.error(new LoadException(problemIn("colorGrading", lut, fault)));
    }
  }

  private void checkEffect(@Nullable AssetRef<Material> ref) {
    Material material = load(ref);
    if (ref == null || material == null) {
      return;
    }
    Shader shader = load(material.shader());
    if (shader == null ? material.shader() == null : !ShaderLoader.isPostEffect(shader.source())) {
      diagnostics.error(new LoadException(problemIn("postEffects", ref, PostEffect.NO_EFFECT)));
      return;
    }
    DataFile writer = new DataFile(ref.path(), assets.types(), diagnostics);
    Value defaults = writer.write(new Material());
    entriesOf(writer.write(material))
        .forEach(
            (field, value) -> {
              if (!USED_BY_EFFECTS.contains(field) && !value.equals(defaults.get(field))) {
                String note = "a post effect ignores " + field + "; use params or textures";
                diagnostics.advise(problemIn("postEffects", ref, note));
              }
            });
  }

  private Problem problemIn(String setting, AssetRef<?> asset, String message) {
    Value at = entriesOf(scene.document().get("settings")).getOrDefault(setting, Value.NULL);
    return new Problem(scene.path(), at, "settings." + setting, asset.path() + ": " + message);
  }

  private <T> @Nullable T load(@Nullable AssetRef<T> ref) {
    try {
      return ref == null ? null : assets.get(ref);
    } catch (LoadException reportedWithTheReference) {
      return null;
    }
  }
}
