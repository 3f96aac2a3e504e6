package dev.trunnion.render.internal;

import dev.trunnion.asset.Problem;
import dev.trunnion.model.Material;
import dev.trunnion.model.Shader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A material's own function, with the names of what it is given. It is compiled apart from the
 * engine's shaders, so it sees nothing of them and the driver's line numbers are its file's.
 *
 * @param params the size of each parameter, in the order of an instance's row
 */
record CustomShader(
    String name, String source, Map<String, Integer> params, List<String> textures) {
  /**
   * Mesa writes {@code 0:12(5): error:}, Nvidia {@code 0(12) : error C1:}, others {@code ERROR:
   * 0:12:}.
   */
  private static final Pattern LOG_LINE =
      Pattern.compile(
          "(?m)^(?:ERROR: )?\\d+[:(](\\d+)\\)?(?:\\((\\d+)\\))? ?: (?!warning)(?:(?:preprocessor )?error\\s*\\w*: )?(.*)");

  /** What a shader defines at its top level is shared with all that it is linked to. */
  private static final Pattern DEFINITION =
      Pattern.compile(
          "(?m)^(?:const \\w+ |uniform \\w+ |(?:flat )?(?:in|out) \\w+ |\\w+ (?=\\w+\\())(\\w+)");

  /** The line of everything that comes before the file's own text. */
  private static final int PRELUDE_LINE = 1_000_000;

  CustomShader(Shader shader, Material material) {
    this(
        shader.name(),
        shader.source(),
        sizesOf(material),
        List.copyOf(material.textures().keySet()));
  }

  private static Map<String, Integer> sizesOf(Material material) {
    Map<String, Integer> sizes = new LinkedHashMap<>();
    material.params().forEach((name, param) -> sizes.put(name, param.size()));
    return sizes;
  }

  /** Returns the text to compile, which is to be linked with the engine's own. */
  String unit(String engine) {
    StringBuilder text =
        new StringBuilder(Shaders.text("surface.glsl")).append("#line " + PRELUDE_LINE + "\n");
    StringBuilder fill = new StringBuilder();
    text.append("struct Params { float engine_none; ");
    int row = 0;
    for (Map.Entry<String, Integer> param : params.entrySet()) {
      text.append(param.getValue() == 1 ? "float " : "vec" + param.getValue() + " ")
          .append(param.getKey())
          .append("; ");
      fill.append(
          "params."
              + param.getKey()
              + " = engine_param("
              + row++
              + ")."
              + "xyzw".substring(0, param.getValue())
              + "; ");
    }
    text.append("}; Params params;\n");
    for (int i = 0; i < textures.size(); i++) {
      text.append(
          "uniform sampler2D engine_custom"
              + i
              + ";\n#define "
              + textures.get(i)
              + " engine_custom"
              + i
              + "\n");
    }
    text.append(Shaders.text("custom.glsl").replace("#line 1\n", "").replace("FILL_PARAMS", fill));
    for (String taken : clashes(engine)) {
      text.append("#define " + taken + " own_" + taken + "\n");
    }
    return text.append("#line 1\n")
        .append(source.replaceAll("[^\\t\\n\\r -~]", "?"))
        .append('\n')
        .toString();
  }

  /** Returns the names that both this and the engine define, which would not link. */
  private List<String> clashes(String engine) {
    Set<String> own =
        DEFINITION
            .matcher(source)
            .results()
            .map(found -> found.group(1))
            .collect(Collectors.toSet());
    return DEFINITION
        .matcher(engine)
        .results()
        .map(found -> found.group(1))
        .filter(own::contains)
        .distinct()
        .toList();
  }

  /** Turns a driver's log into its first error. */
  Problem problemIn(String log) {
    Matcher error = LOG_LINE.matcher(log);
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
