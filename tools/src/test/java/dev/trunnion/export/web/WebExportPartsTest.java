package dev.trunnion.export.web;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.asset.AssetSource;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.Problem;
import dev.trunnion.player.internal.ProjectSettings;
import dev.trunnion.workspace.Workspace;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WebExportPartsTest {
  @TempDir Path project;

  private void write(String path, String text) throws IOException {
    Files.createDirectories(project.resolve(path).getParent());
    Files.writeString(project.resolve(path), text.replace('\'', '"'));
  }

  private Map<String, byte[]> site() throws IOException {
    return new WebPage(project)
        .assemble(
            ProjectSettings.of(new Assets(AssetSource.folder(project))),
            null,
            new byte[] {1},
            new byte[] {2});
  }

  private List<String> faults() throws IOException {
    return WebCheck.faultsIn(new Workspace(project, getClass().getClassLoader())).stream()
        .map(Problem::toString)
        .toList();
  }

  @Test
  void theGamesNameStaysTextInThePage() throws IOException {
    write("trunnion.json", "{'name': '</title><script>$1 & {{script}}'}");

    assertThat(new String(site().get("index.html"), UTF_8))
        .contains("<title>&#60;/title&#62;&#60;script&#62;$1 &#38; {{script}}</title>");
  }

  @Test
  void aNameIsReadTheSameInAnyCharset() throws IOException {
    write("trunnion.json", "{'name': '宝🎲'}");

    assertThat(site().values().stream().map(file -> new String(file, US_ASCII)))
        .anyMatch(text -> text.contains("<title>&#23453;&#127922;</title>"))
        .anyMatch(text -> text.contains("\"\\u5b9d\\ud83c\\udfb2\""));
  }

  @Test
  void noDownloadStartsAsGzipDoes() throws IOException {
    write("trunnion.json", "{}");

    assertThat(site().entrySet())
        .filteredOn(file -> file.getKey().endsWith(".bin"))
        .hasSize(2)
        .allMatch(file -> new String(file.getValue(), UTF_8).startsWith("TRUNNION"));
  }

  @Test
  void aProjectsOwnPageAndItsFilesReplaceTheUsualOne() throws IOException {
    write("trunnion.json", "{'name': 'Mine'}");
    write(
        "web/index.html",
        "<h1>{{name}}</h1><canvas id=game></canvas><script src='{{script}}'></script>");
    write("web/art/frame.css", "");

    Map<String, byte[]> site = site();

    assertThat(site).containsKey("art/frame.css");
    assertThat(new String(site.get("index.html"), UTF_8))
        .matches("<h1>Mine</h1>.*\"trunnion-\\p{XDigit}+\\.js\".*");
    assertThat(faults()).isEmpty();
    write("web/index.html", "<canvas id='games'>");
    assertThat(faults()).hasSize(2).allMatch(fault -> fault.startsWith("web/index.html: "));
  }

  @Test
  void onlyDynamicBodiesAreRefusedOnBullet() throws IOException {
    write("trunnion.json", "{}");
    write(
        "a.scene.json",
        """
        {'objects': [
          {'id': 'lift', 'components': {'RigidBody': {'kind': 'kinematic'}}},
          {'id': 'crate', 'components': {'RigidBody': {}}}]}
        """);
    write(
        "src/main/java/Gun.java",
        """
        { RigidBody body = lift.addComponent(RigidBody.class);
          body.setKind(RigidBody.Kind.KINEMATIC); }
        // shot.addComponent(RigidBody.class);
        shots[2 * i].addComponent(RigidBody.class);
        """);

    assertThat(faults())
        .satisfiesExactly(
            fault -> assertThat(fault).startsWith("a.scene.json:3:").contains("\"portable\""),
            fault -> assertThat(fault).startsWith("src/main/java/Gun.java:4: "));
    write("trunnion.json", "{'physics': {'solver': 'portable'}}");
    assertThat(faults()).isEmpty();
  }

  @Test
  void textThatABrowserCannotShapeIsNamedOnceForEachFileAndWritingSystem() throws IOException {
    write("trunnion.json", "{}");
    write(
        "a.prefab.json",
        """
        {'objects': [
          {'id': 'sign', 'name': 'ខ្មែរ', 'components': {
            'Label': {'text': 'नमस्ते سلام', 'hint': '\\u0f56\\u0f7c'}}}]}
        """);
    write("menu.strings.csv", "key,en,si,km\nplay,Play,,លេង\nquit,Quit,ඉවත්,ចាកចេញ\n");

    assertThat(WebCheck.warningsIn(new Workspace(project, getClass().getClassLoader())))
        .map(Problem::toString)
        .satisfiesExactly(
            warning -> assertThat(warning).startsWith("a.prefab.json:3: ").contains("Tibetan"),
            warning ->
                assertThat(warning).startsWith("menu.strings.csv:2: ").contains("Khmer", "1 more"),
            warning -> assertThat(warning).startsWith("menu.strings.csv:3: ").contains("Sinhala"));
    assertThat(faults()).isEmpty();
  }

  @Test
  void theServerServesOnlyItsFolder() throws IOException {
    write("site/index.html", "page");
    write("secret.txt", "secret");

    try (WebServer server = new WebServer(project.resolve("site"), 0)) {
      assertThat(server.address().toURL().openStream()).hasContent("page");
      assertThat(
              ((HttpURLConnection)
                      server.address().resolve("%2e%2e/secret.txt").toURL().openConnection())
                  .getResponseCode())
          .isEqualTo(404);
    }
  }
}
