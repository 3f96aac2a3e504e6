package dev.trunnion.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code check} and {@code mv}. Texts use ' for ". */
class CheckAndMoveTest {
  private static final String MODEL =
      """
      {'asset': {'version': '2.0'}, 'nodes': [{'name': 'Tri', 'mesh': 0}],
       'meshes': [{'name': 'Tri', 'primitives': [{'attributes': {'POSITION': 0}}]}],
       'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'}],
       'bufferViews': [{'buffer': 0, 'byteLength': 36}], 'buffers': [{'byteLength': 36, 'uri': 'tri%20data.bin'}]}
      """;

  private static final String SCENE =
      """
      {'objects': [ // Größe: 大
        {'id': 'ü', 'prefab': 'models/tri.gltf'},   {'id': 'b', 'components': {
          'MeshRenderer': {'mesh': 'models\\\\tri.gltf#mesh/Tri'},
          'Tag': {'label': 'models/tri.gltf'},
          'Script': {'behaviours': [{'class': 'game.Gun', 'params': {'kinds': ['data/bow.weapon.json']}}]}}},
      ]}
      """;

  @TempDir Path project;

  private String output;

  @BeforeEach
  void createProject() throws IOException {
    write("trunnion.json", "{'startScene': 'scenes/main.scene.json'}");
    write("scenes/main.scene.json", SCENE);
    write("models/tri.gltf", MODEL);
    write("models/tri.gltf.import.json", "{'scale': 2}");
    write("models/tri data.bin", "\0".repeat(36));
    write("data/bow.weapon.json", "{'look': 'models/tri.gltf'}");
    write(
        "src/main/java/game/Gun.java",
        """
        package game;
        import dev.trunnion.asset.*;
        public class Gun extends dev.trunnion.scene.Behaviour {
          @DataAsset('weapon') public record Weapon(AssetRef<dev.trunnion.prefab.Prefab> look) {}
          public java.util.List<AssetRef<Weapon>> kinds;
          public int shots;
          String fallback = 'models/tri.gltf';
        }
        """);
  }

  private void write(String path, String text) throws IOException {
    Files.createDirectories(project.resolve(path).getParent());
    Files.writeString(project.resolve(path), text.replace('\'', '"'));
  }

  private String read(String path) throws IOException {
    return Files.readString(project.resolve(path)).replace('"', '\'');
  }

  private int run(String... arguments) {
    StringWriter text = new StringWriter();
    int status = Trunnion.run(new PrintWriter(text), new PrintWriter(text), arguments);
    output = text.toString();
    return status;
  }

  private int check(String... options) {
    return run(
        Stream.concat(Stream.of("check", project.toString()), Stream.of(options))
            .toArray(String[]::new));
  }

  private int move(String from, String to) {
    return run("mv", project.resolve(from).toString(), project.resolve(to).toString());
  }

  @Test
  void aSoundProjectPassesWithANoteOnItsComment() {
    assertThat(check()).isZero();
    assertThat(output.lines())
        .containsExactly(
            "note: scenes/main.scene.json:1:15: this comment would be lost by a save",
            "No faults in 5 files.");
  }

  @Test
  void everyFaultIsReportedOnceWithItsLine() throws IOException {
    write(
        "trunnion.json",
        "{'window': {'width': 'wide'},\n 'plugins': ['game.None'],\n 'nmae': 'x'}");
    write("p.prefab.json", "{'objects': [{'id': 'r', 'components': {'Tag': {'label': 1}}}]}");
    write("cut.scene.json", "{'objects': [");
    write(
        "scenes/main.scene.json",
        """
        {'objects': [
          {'id': 'a', 'components': {'Light': {'kind': 'pont',
            'intensity': -1}}},
          {'id': 'a'},
          {'id': 'b', 'parent': 'nobody'},
          {'id': 'c', 'components': {'MeshRendrer': {}}},
          {'id': 'd', 'components': {'MeshRenderer': {'texture': 'gone.png',
            'mesh': 'models/tri.gltf#mesh/Square'}}},
          {'id': 'e', 'components': {'Script': {'behaviours': [{'class': 'game.Gnu'},
            {'class': 'game.Gun', 'params': {'shots': 1.5,
              'kinds': ['data/none.weapon.json']}}]}}},
          {'id': 'f', 'prefab': 'p.prefab.json'}, {'id': 'g', 'prefab': 'p.prefab.json'},
          {'id': 'h', 'prefab': 'Models/Tri.gltf'}]}
        """);

    assertThat(check()).isOne();

    assertThat(
            output
                .lines()
                .map(line -> line.replaceFirst("^(scenes/main.scene.json:)?(\\S*?\\d+):.*", "$2")))
        .as(output)
        .containsExactly(
            "cut.scene.json:1",
            "p.prefab.json:1",
            "2",
            "3",
            "4",
            "5",
            "6",
            "7",
            "8",
            "9",
            "10",
            "11",
            "13",
            "trunnion.json:1",
            "trunnion.json:2",
            "trunnion.json:3",
            "16 faults in 7 files.");
    assertThat(output)
        .contains(
            "did you mean \"game.Gun\"", "did you mean \"MeshRenderer\"", "in other letter case");
  }

  @Test
  void scriptsThatDoNotCompileFailTheCheckWithoutBuryingIt() throws IOException {
    write("src/main/java/game/Gun.java", "class Gun {");

    assertThat(check()).isOne();
    assertThat(output).contains("Gun.java:1: error", "No faults in");
  }

  @Test
  void aMoveRewritesReferencesAndNothingElse() throws IOException {
    assertThat(move("models/tri.gltf", "art/三角.gltf")).isZero();

    assertThat(read("scenes/main.scene.json"))
        .isEqualTo(
            SCENE
                .replace("'prefab': 'models/tri", "'prefab': 'art/三角")
                .replace("models\\\\tri", "art/三角"));
    assertThat(read("data/bow.weapon.json")).isEqualTo("{'look': 'art/三角.gltf'}");
    assertThat(read("art/三角.gltf")).contains("'uri': '../models/tri%20data.bin'");
    assertThat(project.resolve("art/三角.gltf.import.json")).exists();
    assertThat(output)
        .contains("warning: scenes/main.scene.json:4:", "warning: src/main/java/game/Gun.java:7:");
    assertThat(check()).as(output).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "models, art/models",
    "data, weapons",
    "scenes/main.scene.json, first.scene.json",
    "models/tri data.bin, data"
  })
  void aProjectIsSoundAfterAnyMove(String from, String to) {
    assertThat(move(from, to)).as(output).isZero();
    assertThat(project.resolve(from)).doesNotExist();
    assertThat(check()).as(output).isZero();
  }

  @Test
  void aMoveKeepsAFilesEncodingAndFollowsUnknownDataAndGlbs() throws IOException {
    String text =
        "\uFEFF{\"objects\": [\r\n{\"id\": \"é\", \"components\": {\"mod.X\": {\"file\": \"models/tri data.bin\"}}}]}";
    Files.writeString(project.resolve("wide.scene.json"), text, StandardCharsets.UTF_16LE);
    byte[] json = (MODEL + " ".repeat(-MODEL.length() & 3)).replace('\'', '"').getBytes(UTF_8);
    ByteBuffer glb = ByteBuffer.allocate(20 + json.length).order(ByteOrder.LITTLE_ENDIAN);
    glb.put("glTF".getBytes(UTF_8))
        .putInt(2)
        .putInt(glb.capacity())
        .putInt(json.length)
        .put("JSON".getBytes(UTF_8))
        .put(json);
    Files.write(project.resolve("models/tri.glb"), glb.array());

    assertThat(move("models/tri data.bin", "b.bin")).isZero();

    assertThat(Files.readString(project.resolve("wide.scene.json"), StandardCharsets.UTF_16LE))
        .isEqualTo(text.replace("models/tri data.bin", "b.bin"));
    assertThat(run("check", project.resolve("models/tri.glb").toString())).as(output).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "models/tri.gltf, scenes/main.scene.json, keep its ending",
    "models/tri data.bin, data/bow.weapon.json, already exists",
    "models, models/inner, into itself",
    "models, build/models, where no asset is looked for",
    "scenes/main.scene.json, main.scene.json, the file has version 2",
    "models/tri.gltf, ../tri.gltf, outside the project",
    "data/bow.weapon.json, bow.weapon.json, so nothing was moved"
  })
  void aMoveThatWouldLoseSomethingIsRefused(String from, String to, String message)
      throws IOException {
    write("data/later.level.json", "{'version': 2, 'next': 'scenes/main.scene.json'}");
    write("broken.scene.json", "{'objects': [ 'data/bow.weapon.json'");

    assertThat(move(from, to)).isOne();
    assertThat(output).contains(message);
    assertThat(project.resolve(from)).exists();
    assertThat(read("scenes/main.scene.json")).isEqualTo(SCENE);
  }

  @Test
  void fixFindsFilesThatWereMovedByOtherMeans() throws IOException {
    Files.move(project.resolve("models/tri.gltf"), project.resolve("data/tri.gltf"));
    Files.move(project.resolve("scenes"), project.resolve("levels"));
    assertThat(check()).isOne();

    assertThat(check("--fix")).as(output).isZero();

    assertThat(read("levels/main.scene.json")).contains("'data/tri.gltf#mesh/Tri'", "// Größe");
    assertThat(project.resolve("data/tri.gltf.import.json")).exists();
  }

  @Test
  void fixDoesNotGuessBetweenTwoFiles() throws IOException {
    Files.move(project.resolve("data"), project.resolve("one"));
    write("two/bow.weapon.json", "{}");

    assertThat(check("--fix")).isOne();
    assertThat(output).contains("could now be one/bow.weapon.json or two/bow.weapon.json");
    assertThat(read("scenes/main.scene.json")).isEqualTo(SCENE);
  }

  @Test
  void fmtTakesADataAssetAndKeepsWhatItDoesNotKnow() throws IOException {
    write("data/bow.weapon.json", "{'old': 1,}");

    assertThat(run("fmt", project.resolve("data/bow.weapon.json").toString())).isZero();
    assertThat(read("data/bow.weapon.json"))
        .isEqualTo("{\n  'version': 1,\n  'look': null,\n  'old': 1\n}\n");
  }

  @Test
  void aMaterialsShaderFollowsAMoveAndIsCompiledByACheck() throws IOException {
    write("a.material.json", "{'shader': 'a.glsl'}");
    write("a.glsl", "void surface(inout Surface s) {\n  s.colour = vec3(1);\n}");
    assertThat(move("a.glsl", "shaders/b.glsl")).isZero();

    int status = check();

    assumeFalse(output.contains("for want of OpenGL"), output);
    assertThat(status).isOne();
    assertThat(output).startsWith("shaders/b.glsl:2:").contains("colour", "1 fault in");
  }

  @Test
  void aCheckCompilesPostEffectsAndFindsMaterialsInTheWrongPlace() throws IOException {
    write("a.glsl", "void effect(inout Pixel p) {\n  p.colour = vec3(1);\n}");
    write("a.material.json", "{'shader': 'a.glsl', 'roughness': 1}");
    write("plain.material.json", "{}");
    write(
        "post.scene.json",
        """
        {'settings':
        {'postEffects': ['a.material.json', 'plain.material.json']},
        'objects': [{'id': 'a', 'name': 'Box', 'components':
        {'MeshRenderer': {}, 'MeshMaterial': {'material': 'a.material.json'}}}]}""");
    assertThat(move("a.material.json", "b.material.json")).isZero();

    check();

    assumeFalse(output.contains("for want of OpenGL"), output);
    assertThat(output)
        .contains("a.glsl:2:", "3 faults in")
        .containsPattern("post.scene.json:2:.*plain.material.json: .* void effect")
        .containsPattern("post.scene.json:2:.*b.material.json: a post effect ignores roughness")
        .containsPattern("post.scene.json:4:.*a mesh cannot use a post effect");
  }

  @ParameterizedTest
  @ValueSource(strings = {"'portabel'", "null"})
  void anUnknownSolverIsAFaultThatNamesTheKnownOnes(String solver) throws IOException {
    write("trunnion.json", "{'physics':\n{'solver': " + solver + "}}");

    assertThat(check()).isOne();
    assertThat(output).contains("trunnion.json:2:12: ", "solver", "bullet or portable");
  }

  @Test
  void physicsThatDoesNotWorkIsAFaultAndWhatIsOnlyNearIsANote() throws IOException {
    write("trunnion.json", "{'physics': {'layers': {'enemy': {}}}}");
    write(
        "scenes/main.scene.json",
        """
        {'objects': [
          {'id': 'egg', 'components': {'Transform': {'scale': [1, 2, 1]},
            'Collider': {'shapes': [{'kind': 'sphere'}], 'layer': 'enemi'},
            'RigidBody': {'mass': -1}}}]}
        """);
    assertThat(check()).isEqualTo(1);
    assertThat(output)
        .contains("note: scenes/main.scene.json:3:17: egg: Collider: the sphere is scaled unevenly")
        .contains(":3:17: egg: Collider: there is no layer \"enemi\" (did you mean \"enemy\"?)")
        .contains(":4:27: egg: RigidBody.mass is -1");
  }
}
