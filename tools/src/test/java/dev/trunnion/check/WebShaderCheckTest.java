package dev.trunnion.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.asset.Problem;
import dev.trunnion.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WebShaderCheckTest {
  @TempDir Path project;

  private static List<Problem> check(Path folder) throws IOException {
    Workspace workspace = new Workspace(folder, WebShaderCheckTest.class.getClassLoader());
    return WebShaderCheck.run(workspace.assets(warning -> {}), workspace.files());
  }

  /** Checks a shader whose second line is given, and which two materials name. */
  private List<Problem> check(String line) throws IOException {
    Files.writeString(
        project.resolve("a.glsl"),
        "// Not__code. Grüße\r\n"
            + line
            + "\r\nvoid surface(inout Surface s) { s.color = params.tint * texture(mask, s.uv).r; }");
    Files.writeString(project.resolve("mask.png"), "");
    for (String name : List.of("a", "b")) {
      Files.writeString(
          project.resolve(name + ".material.json"),
          """
          {"shader": "a.glsl", "params": {"tint": [1, 0, 0]}, "textures": {"mask": "mask.png"}}""");
    }
    return check(project);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "float main() { return 1.0; }",
        "const float UNLIT = 1.0, engine_PI = 3.0;",
        "int findLSB(uint bits) { return __LINE__; }",
        "float buffer = 1.0;"
      })
  void aValidShaderPasses(String line) throws IOException {
    assertThat(check(line)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          float f(float x) { return 2 * x; }           | write 1.0 or float(i)
          float f() { return 1; }                      | write 1.0 or float(i)
          float f(float x) { return pow(x, 2); }       | write 1.0 or float(i)
          int f(uint bits) { return findLSB(bits); }   | call only functions of that version
          double d;                                    | do without the feature
          float a; float b = a;                        | inside a function
          uniform float speed = 1.0;                   | one of the material's params
          const float a[2] = {1.0, 2.0};               | use a constructor
          float step(vec2 at) { return at.x; }         | no built-in function has
          float grid[2][2];                            | keep to that version
          struct A { int i; }; A f(A a, A b) { return a.i < b.i ? a : b; } | use if and else
          int f(bool c, int[1] a, int[1] b) { return (c ? a : b)[0]; }     | use if and else
          '#extension GL_EXT_frag_depth : enable'      | remove it
          float two__words;                            | the name two__words
          float webgl_own;                             | the name webgl_own
          """)
  void whatOnlyTheDesktopCompilesIsRefusedWithItsLineAndARemedy(String line, String remedy)
      throws IOException {
    assertThat(check(line)).singleElement().asString().startsWith("a.glsl:2:").contains(remedy);
  }

  @Test
  void aShaderThatOnlyScriptsUseIsCheckedIfItNeedsNoMaterial() throws IOException {
    Files.writeString(project.resolve("a.glsl"), "void surface(inout Surface s) { s.alpha = 1; }");
    Files.writeString(
        project.resolve("b.glsl"), "void surface(inout Surface s) { s.alpha = params.a; }");

    assertThat(check(project)).singleElement().asString().startsWith("a.glsl:1:");
  }

  @Test
  void aPostEffectIsCheckedAsOne() throws IOException {
    Files.writeString(
        project.resolve("a.glsl"),
        "void effect(inout Pixel p) {\n  p.color = colorAt(p.uv);\n  p.color.r = 1;\n}");

    assertThat(check(project)).singleElement().asString().startsWith("a.glsl:3:");
  }

  @ParameterizedTest
  @ValueSource(strings = {"materials", "courtyard"})
  void theExamplesShadersAreValid(String example) throws IOException {
    assertThat(check(Path.of("../examples", example).toRealPath())).isEmpty();
  }
}
