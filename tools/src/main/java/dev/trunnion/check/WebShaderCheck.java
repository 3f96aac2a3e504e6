package dev.trunnion.check;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.model.Material;
import dev.trunnion.model.Shader;
import dev.trunnion.render.internal.shader.CustomShader;
import dev.trunnion.render.internal.shader.ShaderVariantCache;
import dev.trunnion.render.internal.shader.ShaderVariantCache.Feature;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Validates custom shaders as GLSL ES 3.00, which is what a browser compiles. It needs no GPU, and
 * leaves files that do not load to {@link ProjectCheck}.
 */
public final class WebShaderCheck {
  /** What only a material can declare. */
  private static final Pattern NEEDS_MATERIAL =
      Pattern.compile("\\b(params\\b|texture|texelFetch)");

  /** Comments, and the words that WebGL refuses though glslang does not. */
  private static final Pattern REFUSED_WORD =
      Pattern.compile(
          "(?s)//[^\\n]*|/\\*.*?\\*/|#\\s*extension|\\b(?!__(?:LINE|FILE|VERSION)__)(?:_?webgl_|\\w*__)\\w*");

  /** The remedies for glslang's messages. The first that is found in one counts. */
  private static final List<Map.Entry<Pattern, String>> REMEDIES =
      List.of(
          remedy(
              "redeclaration of existing name|redefinition of built-in",
              "give it a name that no built-in function has"),
          remedy("redefinition", "choose another name"),
          remedy("not for structs", "use if and else"),
          remedy("extraneous semicolon", "remove it"),
          remedy("Reserved word", "choose another name, or do without the feature"),
          remedy("non-constant global", "set the variable inside a function"),
          remedy("cannot initialize this type", "make it a const, or one of the material's params"),
          remedy("style initializers", "use a constructor, such as float[](1.0, 2.0)"),
          remedy(
              "no matching overloaded",
              "write 1.0 or float(i) for a float argument, and call only functions of that version"),
          remedy(
              "cannot convert|wrong operand types|type does not match",
              "it turns no int into a float, so write 1.0 or float(i)"),
          remedy("", "keep to that version"));

  private WebShaderCheck() {}

  /**
   * Returns the first fault of each shader among some files. A shader is compiled with each
   * material that names it. One that only scripts use is compiled if it needs no parameter or
   * texture.
   */
  public static List<Problem> run(Assets assets, Collection<String> files) {
    Set<CustomShader> shaders = new LinkedHashSet<>();
    for (Material material : loadAll(Material.class, ".material.json", files, assets)) {
      AssetRef<Shader> named = material.shader();
      if (named != null) {
        load(named, assets).ifPresent(shader -> shaders.add(new CustomShader(shader, material)));
      }
    }
    for (Shader shader : loadAll(Shader.class, ".glsl", files, assets)) {
      if (!NEEDS_MATERIAL.matcher(shader.source()).find()) {
        shaders.add(new CustomShader(shader, new Material()));
      }
    }
    ProblemSet faults = new ProblemSet();
    shaders.forEach(shader -> faultIn(shader).ifPresent(faults::add));
    return faults.inOrder();
  }

  private static Optional<Problem> faultIn(CustomShader shader) {
    String log =
        Glslang.errorsIn(
            shader.isPostEffect()
                ? shader.postEffectSource()
                : ShaderVariantCache.source(Set.of(Feature.CUSTOM, Feature.UNLIT), shader));
    if (log == null) {
      return refusedWordIn(shader);
    }
    Problem fault = shader.problemIn(log);
    String cause = fault.message().replaceAll("\\s+", " ").strip();
    String remedy =
        REMEDIES.stream()
            .filter(entry -> entry.getKey().matcher(cause).find())
            .findFirst()
            .orElseThrow()
            .getValue();
    return Optional.of(
        fault.withMessage("not valid in a browser's GLSL ES 3.00; " + remedy + " (" + cause + ")"));
  }

  private static Optional<Problem> refusedWordIn(CustomShader shader) {
    Matcher match = REFUSED_WORD.matcher(shader.source());
    while (match.find()) {
      if (!match.group().startsWith("/")) {
        int line = (int) shader.source().substring(0, match.end()).lines().count();
        String message =
            match.group().startsWith("#")
                ? "a browser refuses #extension here; remove it, and keep to GLSL ES 3.00"
                : "a browser refuses the name "
                    + match.group()
                    + "; choose one with no two underscores in a row, and no webgl_ at its start";
        return Optional.of(new Problem(shader.name(), line, 0, "", message));
      }
    }
    return Optional.empty();
  }

  private static <T> List<T> loadAll(
      Class<T> type, String ending, Collection<String> files, Assets assets) {
    return files.stream()
        .filter(file -> file.toLowerCase(Locale.ROOT).endsWith(ending))
        .flatMap(file -> load(new AssetRef<>(type, file), assets).stream())
        .toList();
  }

  private static <T> Optional<T> load(AssetRef<T> ref, Assets assets) {
    try {
      return Optional.of(assets.get(ref));
    } catch (LoadException e) {
      return Optional.empty();
    }
  }

  private static Map.Entry<Pattern, String> remedy(String cause, String remedy) {
    return Map.entry(Pattern.compile(cause), remedy);
  }
}
