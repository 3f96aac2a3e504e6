package dev.trunnion.render.internal.shader;

import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.gpu.internal.Program;
import dev.trunnion.model.Material;
import dev.trunnion.model.Shader;
import dev.trunnion.model.internal.ShaderLoader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A material's custom shader, with the names of its parameters and textures. Its text ends the
 * engine's fragment shader, so that nothing it declares or defines can change the engine's code,
 * and it is renamed where it would clash.
 *
 * @param params the count of numbers in each parameter, in the order of an instance's row
 */
public record CustomShader(
    String name, String source, Map<String, Integer> params, List<String> textures) {
  public static final String NOT_FOR_MESHES =
      "a mesh cannot use a post effect's shader; list the material in the scene's postEffects";

  /**
   * Mesa writes {@code 0:12(5): error:}, Nvidia {@code 0(12) : error C1:}, others {@code ERROR:
   * 0:12:}.
   */
  private static final Pattern LOG_LINE =
      Pattern.compile(
          "(?m)^(?:ERROR: )?\\d+[:(](\\d+)\\)?(?:\\((\\d+)\\))? ?: (?!warning)(?:(?:preprocessor )?error\\s*\\w*: )?(.*)");

  /**
   * The names that could clash with the engine's: {@code main}, and those with its prefix, apart
   * from the one that reads a parameter.
   */
  private static final Pattern RESERVED =
      Pattern.compile("\\b(?=main\\b|" + Shaders.PREFIX + "(?!param\\b))");

  /** Goes before a reserved name. None of the engine's own starts so. */
  private static final String ESCAPE = Shaders.PREFIX + "user_";

  /** The line of everything that comes before the file's own text. */
  private static final int PRELUDE_LINE = 1_000_000;

  public CustomShader(Shader shader, Material material) {
    this(
        shader.name(),
        shader.source(),
        sizesOf(material),
        List.copyOf(material.shaderTextures().keySet()));
  }

  private static Map<String, Integer> sizesOf(Material material) {
    Map<String, Integer> sizes = new LinkedHashMap<>();
    material.params().forEach((name, param) -> sizes.put(name, param.size()));
    return sizes;
  }

  private static String escape(String glsl) {
    return RESERVED.matcher(glsl).replaceAll(ESCAPE);
  }

  public boolean isPostEffect() {
    return ShaderLoader.isPostEffect(source);
  }

  /** Returns the whole text of a post effect's program. It needs no context. */
  public Program.Source postEffectSource() {
    return new Program.Source(
        Shaders.text("full-screen.vert.glsl"),
        Shaders.text("view.glsl", "pass.glsl", "post-effect.glsl") + text());
  }

  /** Links a program that ends with this shader, or throws a {@link LoadException}. */
  public Program link(Program.Source whole) {
    try {
      Program program = Shaders.link(whole);
      for (int i = 0; i < textures.size(); i++) {
        program.set(escape(textures.get(i)), Shaders.FIRST_CUSTOM_UNIT + i);
      }
      return program;
    } catch (Program.BuildException e) {
      throw new LoadException(problemIn(String.valueOf(e.getMessage())), e);
    }
  }

  /**
   * Returns the end of the fragment shader: the declarations that the file is promised, and then
   * the file.
   */
  String text() {
    StringBuilder text = new StringBuilder("#line " + PRELUDE_LINE + "\n");

    StringBuilder fill = new StringBuilder();
    text.append("struct Params { float engine_none; ");
    int row = 0;
    for (Map.Entry<String, Integer> param : params.entrySet()) {
      String field = escape(param.getKey());
      int size = param.getValue();
      text.append((size == 1 ? "float " : "vec" + size + " ") + field + "; ");
      fill.append(
          "params." + field + " = engine_param(" + row++ + ")." + "xyzw".substring(0, size) + "; ");
    }
    text.append("}; Params params;\n");
    textures.forEach(name -> text.append("uniform sampler2D " + escape(name) + ";\n"));
    text.append(isPostEffect() ? "#define engine_IS_POST_EFFECT\n" : "");
    text.append(Shaders.text("custom.glsl").replace("#line 1\n", "").replace("FILL_PARAMS", fill));

    return text.append("#line 1\n")
        .append(escape(source.replaceAll("[^\\t\\n\\r -~]", "?")))
        .append('\n')
        .toString();
  }

  /** Turns a driver's log into its first error. */
  public Problem problemIn(String log) {
    Matcher error = LOG_LINE.matcher(log.replace(ESCAPE, ""));
    if (!error.find()) {
      return new Problem(name, log.strip());
    }
    int line = Integer.parseInt(error.group(1));
    return line >= PRELUDE_LINE
        ? new Problem(
            name,
            "a name among its material's params or textures is one that GLSL keeps for itself ("
                + error.group(3)
                + "); choose another")
        : new Problem(
            name,
            line,
            error.group(2) == null ? 0 : Integer.parseInt(error.group(2)),
            "",
            error.group(3));
  }
}
