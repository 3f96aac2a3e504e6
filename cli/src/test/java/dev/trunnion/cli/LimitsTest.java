package dev.trunnion.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Projects that are too large, and scripts that do not return. */
@Timeout(120)
class LimitsTest extends CommandTest {
  @TempDir Path project;

  @BeforeEach
  void createProject() throws IOException {
    write(project.resolve("trunnion.json"), "{}");
  }

  /** Makes a start scene that expands to about 10 to the power of {@code depth} objects. */
  private void fanOut(int depth) throws IOException {
    write(project.resolve("p0.prefab.json"), "{'objects': [{'id': 'r'}]}");
    for (int level = 1; level <= depth; level++) {
      String child = ", {'id': 'c%d', 'parent': 'r', 'prefab': 'p" + (level - 1) + ".prefab.json'}";
      write(
          project.resolve("p" + level + ".prefab.json"),
          "{'objects': [{'id': 'r'}"
              + IntStream.range(0, 10).mapToObj(child::formatted).collect(Collectors.joining())
              + "]}");
    }
    write(
        project.resolve("scenes/main.scene.json"),
        "{'objects': [{'id': 'a', 'prefab': 'p" + depth + ".prefab.json'}]}");
  }

  private void script(String body) throws IOException {
    write(
        project.resolve("src/main/java/Rogue.java"),
        "public class Rogue extends dev.trunnion.scene.Behaviour {\n" + body + "\n}");
    write(
        project.resolve("scenes/main.scene.json"),
        "{'objects': [{'id': 'a', 'components': {'Script': {'behaviours': [{'class': 'Rogue'}]}}}]}");
  }

  @Test
  void checkRefusesPrefabsThatFanOutWithoutBuildingThem() throws IOException, InterruptedException {
    fanOut(9);
    write(project.resolve("other.scene.json"), "{'objects': [{'id': 'a', 'parent': 'b'}]}");
    assertThat(await(process(List.of("-Xmx48m"), "check", project))).isOne();
    assertThat(printed)
        .contains("p7.prefab.json:1:", "limit of 5 million", "other.scene.json:1:", "2 faults")
        .doesNotContain("memory");
  }

  @Test
  void aSceneThatFillsTheHeapNamesItsFileAndTheRemedy() throws IOException, InterruptedException {
    fanOut(6);
    assertThat(await(process(List.of("-Xmx32m"), "play", project, "--headless"))).isOne();
    assertThat(printed)
        .contains("scenes/main.scene.json: out of memory", "-Xmx")
        .doesNotContain("\tat ");
  }

  @Test
  @Tag("slow")
  void anEndlessLoopIsNamedWhileItRunsAndWhenTheGameIsEnded()
      throws IOException, InterruptedException {
    script("protected void tick(double seconds) { while (seconds > 0) { Thread.onSpinWait(); } }");
    Process game = process(List.of(), "play", project, "--headless").start();
    try (BufferedReader err = game.errorReader(UTF_8)) {
      assertThat(err.lines().filter(line -> !line.startsWith("WARNING")).findFirst().orElseThrow())
          .startsWith("Rogue.java:2: Rogue.tick has not returned for 5 s");
      if (game.toHandle().supportsNormalTermination()) {
        game.toHandle().destroy();
        assertThat(err.readLine()).startsWith("Rogue.java:2: Rogue.tick does not return");
      }
    } finally {
      game.destroyForcibly().waitFor();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"beginPlay()", "tick(double seconds)"})
  void aScriptThatExitsIsNamed(String callback) throws IOException, InterruptedException {
    script("protected void " + callback + " { System.exit(7); }");
    assertThat(await(process(List.of(), "play", project, "--headless"))).isEqualTo(7);
    assertThat(printed).contains("Rogue.java:2: Rogue.", "called System.exit", "scene().quit()");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      hero.max  | 'prefab': 'hero.max'                                     | works: .dae, .fbx, .glb, .gltf, .ldtk, .obj, .prefab.json, .scene.json, .tmj, .tmx
      wall.tiff | 'components': {'MeshRenderer': {'texture': 'wall.tiff'}} | works: .bmp, .gif, .jpeg, .jpg, .ktx2, .png, .tga, .webp
      song.m4a  | 'components': {'AudioSource': {'clip': 'song.m4a'}}      | works: .flac, .mp3, .ogg, .wav
      rock.stl  | 'components': {'MeshRenderer': {'mesh': 'rock.stl'}}     | .glb, .glsl, .gltf
      """)
  void anUnsupportedFileIsToldTheFormatsThatWork(String file, String use, String formats)
      throws IOException {
    write(project.resolve(file), "data");
    write(project.resolve("scenes/main.scene.json"), "{'objects': [{'id': 'a', " + use + "}]}");
    assertThat(run("check", project)).isOne();
    assertThat(printed).contains("main.scene.json:1:", file, formats);
    assertThat(run("check", project.resolve(file))).isOne();
    assertThat(printed).contains(".gltf", ".png", ".wav");
  }
}
