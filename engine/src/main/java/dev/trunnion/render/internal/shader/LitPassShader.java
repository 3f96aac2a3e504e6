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
  private @Nullable Program program;
  private long lighting;

  public LitPassShader(Class<?> owner, String vertex, String fragment) {
    this.owner = owner;
    this.vertex = vertex;
    this.fragment = fragment;
  }

  /** Makes the variant for the view being drawn the program in use, and returns it. */
  public Program use(ShaderVariantCache cache) {
    if (program == null || lighting != cache.lighting()) {
      lighting = cache.lighting();
      program = cache.getPass(source(cache.withLighting(Set.of())));
    }
    program.use();
    return program;
  }

  public Program.Source source(Set<Feature> features) {
    return new Program.Source(
        Shaders.text("view.glsl") + Shaders.text(owner, vertex),
        ShaderVariantCache.directives("#define ", features)
            + Shaders.text(
                "view.glsl", "data-texture.glsl", "atmosphere.glsl", "surface.glsl", "pass.glsl")
            + ShaderVariantCache.shading(features)
            + Shaders.text(owner, fragment));
  }
}
