package dev.trunnion.render.internal.shader;

import dev.trunnion.gpu.internal.Program;
import dev.trunnion.render.internal.shader.ShaderVariantCache.Feature;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One material's shader variants, one for each set of lighting features that it has been drawn
 * with. Views that differ in those can then take turns with no look-up that allocates.
 */
public final class LitPrograms {
  private record Variant(long lighting, Program program) {}

  private final ShaderVariantCache cache;
  private final Set<Feature> features;
  private final @Nullable CustomShader shader;
  private final List<Variant> variants = new ArrayList<>(1);

  public LitPrograms(
      ShaderVariantCache cache, Set<Feature> features, @Nullable CustomShader shader) {
    this.cache = cache;
    this.features = features;
    this.shader = shader;
  }

  /** Returns the variant for the view being drawn, and compiles it if need be. */
  public Program current() {
    boolean isLit = !features.contains(Feature.UNLIT);
    long lighting = isLit ? cache.lighting() : 0;
    for (int i = 0; i < variants.size(); i++) {
      if (variants.get(i).lighting() == lighting) {
        return variants.get(i).program();
      }
    }
    Program program = isLit ? cache.getLit(features, shader) : cache.get(features, shader);
    variants.add(new Variant(lighting, program));
    return program;
  }
}
