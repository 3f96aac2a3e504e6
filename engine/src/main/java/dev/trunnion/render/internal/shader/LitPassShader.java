package dev.trunnion.render.internal.shader;

import dev.trunnion.gpu.internal.Program;
import dev.trunnion.render.internal.shader.ShaderVariantCache.Feature;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Like a {@link PassShader}, but its fragment stage can also call {@code engine_shade}, to be lit
 * as meshes are. It has a variant for each set of lighting features, which all views share.
 */
public final class LitPassShader {
  private final Class<?> owner;
  private final String vertex;
  private final String fragment;
  private final Set<Feature> features;
  private @Nullable Program program;
  private long lighting;

  /**
   * Names the two files, and their keywords. As for a mesh, {@code UNLIT} leaves out the lighting.
   */
  public LitPassShader(Class<?> owner, String vertex, String fragment, Set<Feature> features) {
    this.features = features;
    this.owner = owner;
    this.vertex = vertex;
    this.fragment = fragment;
  }

  /** Makes the variant for the view being drawn the program in use, and returns it. */
  public Program use(ShaderVariantCache cache) {
    if (program == null || lighting != cache.lighting()) {
      lighting = cache.lighting();
      program =
          cache.getPass(
              source(features.contains(Feature.UNLIT) ? features : cache.withLighting(features)));
    }
    program.use();
    return program;
  }

  public Program.Source source(Set<Feature> keywords) {
    return new Program.Source(
        Shaders.text("view.glsl") + Shaders.text(owner, vertex),
        ShaderVariantCache.directives("#define ", keywords)
            + Shaders.text(
                "view.glsl", "data-texture.glsl", "atmosphere.glsl", "surface.glsl", "pass.glsl")
            + (keywords.contains(Feature.UNLIT) ? "" : ShaderVariantCache.shading(keywords))
            + Shaders.text(owner, fragment));
  }
}
