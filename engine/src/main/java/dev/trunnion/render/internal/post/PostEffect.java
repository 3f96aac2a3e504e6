package dev.trunnion.render.internal.post;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.gpu.internal.GpuTexture;
import dev.trunnion.gpu.internal.Program;
import dev.trunnion.gpu.internal.RenderState;
import dev.trunnion.gpu.internal.SamplerState;
import dev.trunnion.model.Material;
import dev.trunnion.model.MaterialParam;
import dev.trunnion.model.Shader;
import dev.trunnion.model.Texture;
import dev.trunnion.model.internal.EncodedImage;
import dev.trunnion.render.internal.pass.RenderContext;
import dev.trunnion.render.internal.shader.CustomShader;
import dev.trunnion.render.internal.shader.Shaders;
import dev.trunnion.render.internal.view.View;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A material whose custom shader is drawn over the whole picture. It follows changes to the
 * material and its assets, and compiles again only when the shader's text or declarations change.
 */
public final class PostEffect {
  public static final String NO_EFFECT =
      "a material in postEffects needs a shader with the function void effect(inout Pixel p)";

  private static final int MAX_PARAMS = 8;

  private record Input(Texture texture, SamplerState sampler) {}

  private final AssetRef<Material> ref;
  private final AssetWatch assetWatch = new AssetWatch();
  private final float[] params = new float[4 * MAX_PARAMS];
  private final List<Input> inputs = new ArrayList<>();
  private final Vector3d axis = new Vector3d();
  private @Nullable Material material;
  private long materialRevision;
  private @Nullable CustomShader compiled;
  private @Nullable Program program;
  private boolean isReady;

  PostEffect(AssetRef<Material> ref) {
    this.ref = ref;
  }

  /** Returns whether this can be drawn. Whatever is wrong is reported once. */
  boolean prepare(Assets assets) {
    if (assetWatch.hasChanged(assets)
        || (material != null && material.revision() != materialRevision)) {
      try {
        material = null;
        material = assets.get(ref);
        materialRevision = material.revision();
        read(material, assets);
        isReady = program != null;
      } catch (LoadException e) {
        assets.warn(e.problem());
        isReady = false;
      }
    }
    return isReady;
  }

  void draw(RenderContext context) {
    for (int i = 0; i < inputs.size(); i++) {
      GpuTexture texture = context.texture(inputs.get(i).texture(), EncodedImage.Use.DATA);
      if (texture != null) {
        texture.bind(Shaders.FIRST_CUSTOM_UNIT + i);
        context.scene.batches.gpu.samplers.bind(
            Shaders.FIRST_CUSTOM_UNIT + i, inputs.get(i).sampler());
      }
    }
    Program ready = requireNonNull(program);
    ready.use();
    ready.setVec4Array("engine_effectParams", params);
    View view = context.view;
    view.rotation.transform(view.halfHeight() * view.aspect(), 0, 0, axis);
    ready.set("engine_effectRight", axis.x, axis.y, axis.z, 0);
    view.rotation.transform(0, view.halfHeight(), 0, axis);
    ready.set("engine_effectUp", axis.x, axis.y, axis.z, 0);
    context.drawFullScreen(RenderState.COPY);
  }

  void delete() {
    if (program != null) {
      program.delete();
    }
  }

  private void read(Material material, Assets assets) {
    AssetRef<Shader> named = material.shader();
    Shader shader = named == null ? null : assets.get(named);
    if (shader == null) {
      throw new LoadException(new Problem(ref.path(), NO_EFFECT));
    }
    int row = 0;
    for (MaterialParam param : material.params().values()) {
      for (int i = 0; i < param.size(); i++) {
        params[4 * row + i] = (float) param.get(i);
      }
      row++;
    }
    inputs.clear();
    for (AssetRef<Texture> each : material.shaderTextures().values()) {
      Texture texture = assets.get(each);
      SamplerState sampler = texture.sampling();
      inputs.add(new Input(texture, material.isPixelated() ? sampler.pixelated(true) : sampler));
    }
    compile(new CustomShader(shader, material));
  }

  /** A faulty shader is tried once, and leaves no program. */
  private void compile(CustomShader shader) {
    if (shader.equals(compiled)) {
      return;
    } else if (program != null) {
      program.delete();
      program = null;
    }
    compiled = shader;
    if (!shader.isPostEffect()) {
      throw new LoadException(new Problem(ref.path(), NO_EFFECT));
    }
    program = shader.link(shader.postEffectSource());
  }
}
