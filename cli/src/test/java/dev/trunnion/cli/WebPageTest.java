package dev.trunnion.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.export.web.WebServer;
import dev.trunnion.render.Picture;
import dev.trunnion.schema.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Plays a small game in Chromium with real input events. The game shows what it sees as the page's
 * title.
 */
@Tag("browser")
class WebPageTest extends CommandTest {
  @TempDir static Path folder;
  private static WebServer server;

  private Browser browser;

  @BeforeAll
  static void export() throws IOException {
    copy(Path.of("src/test/resources/web-probe"), folder.resolve("probe"));
    new WebPageTest()
        .succeed(
            "export", folder.resolve("probe"), "--target", "web", "--out", folder.resolve("site"));
    server = new WebServer(folder.resolve("site"), 0);
  }

  @AfterAll
  static void stopServing() {
    server.close();
  }

  @BeforeEach
  void openBrowser() throws IOException {
    browser = new Browser(320, 180);
  }

  @AfterEach
  void closeBrowser() {
    browser.close();
  }

  private void start() {
    browser.open(server.address());
    assertThat(browser.awaitData("started")).doesNotContainKey("error");
    browser.awaitFrames(3);
  }

  private void startIn(String page) throws IOException {
    String script =
        Files.readString(folder.resolve("site/index.html"))
            .replaceFirst("(?s).*(trunnion-\\w+\\.js).*", "$1");
    write(folder.resolve("site/own.html"), page + "<script src=" + script + "></script>");
    browser.open(server.address().resolve("own.html"));
    browser.awaitData("started");
  }

  private String seen() {
    browser.awaitFrames(3);
    return browser.evaluate("document.title").asString();
  }

  private String message() {
    return browser
        .await("document.querySelector('#message:not([hidden])')?.firstChild.textContent")
        .asString();
  }

  private void saveAndWait() {
    browser.type("s");
    browser.evaluate("new Promise(done => setTimeout(done, 1000))");
  }

  @Test
  void theZipHasItsPageAtTheTop() throws IOException {
    try (ZipFile zip = new ZipFile(folder.resolve("site.zip").toFile())) {
      assertThat(zip.getEntry("index.html")).isNotNull();
    }
  }

  @Test
  void aTypedNameASaveAndAPreferenceOutlastAReload() {
    start();
    browser.click("mouse", 20, 20);
    browser.type("Zoe 9");
    browser.click("mouse", 300, 160);
    saveAndWait();
    browser.type("v");

    start();
    assertThat(seen()).contains("name=;", "clicks=0", "volume=7");
    browser.type("l");
    assertThat(seen()).contains("name=Zoe 9;", "clicks=1");
    assertThat(browser.console()).isEmpty();
  }

  @Test
  void aFingerIsThePointerAndAnImeTypes() {
    start();
    browser.click("touch", 300, 160);
    browser.click("touch", 20, 20);

    browser.devTools(
        "Input.imeSetComposition", Map.of("text", "にほん", "selectionStart", 3, "selectionEnd", 3));
    assertThat(seen()).contains("name=;", "clicks=1");
    browser.devTools("Input.insertText", Map.of("text", "日本"));
    assertThat(seen()).contains("name=日本;");
  }

  @Test
  void aPhonesKeyboardDeletesWithNoKey() {
    start();
    browser.click("touch", 20, 20);
    browser.devTools("Input.insertText", Map.of("text", "abc"));

    browser.evaluate("document.execCommand('delete')");
    assertThat(seen()).contains("name=ab;");
    browser.evaluate("document.execCommand('delete')");
    assertThat(seen()).contains("name=a;");
  }

  @Test
  void nothingStaysHeldWhenTheFocusIsLost() {
    start();
    browser.devTools("Input.dispatchKeyEvent", Map.of("type", "keyDown", "code", "KeyK"));
    browser.devTools(
        "Input.dispatchMouseEvent",
        Map.of("type", "mousePressed", "button", "left", "buttons", 1, "x", 300, "y", 160));
    assertThat(seen()).contains("held=true,true");

    browser.whileInAnotherTab(() -> {});

    assertThat(seen()).contains("held=false,false");
  }

  @Test
  void textIsCopiedAndPastedThroughTheSystemsClipboard() {
    start();
    browser.click("mouse", 20, 20);
    browser.type("ab");

    browser.typeWithControl("a");
    browser.typeWithControl("x");
    browser.typeWithControl("vv");

    assertThat(seen()).contains("name=abab;");
  }

  @Test
  void thePictureFollowsThePagesSizeAndDensity() {
    start();

    browser.resize(200, 150, 2);

    assertThat(seen()).contains("size=400x300");
  }

  @Test
  void fullscreenIsEnteredByTheGameAndLeftByThePlayer() {
    start();

    browser.type("f");
    browser.await("!!document.fullscreenElement");
    browser.evaluate("document.exitFullscreen()");

    assertThat(seen()).contains("mode=WINDOWED");
  }

  @Test
  void aCapturedCursorLocksThePointerAndLosingItIsAnEscape() {
    start();

    browser.type("c");
    browser.click("mouse", 200, 160);
    browser.await("!!document.pointerLockElement");
    String before = seen().replaceAll(".*(turned=\\S+).*", "$1 ");
    browser.click("mouse", 260, 160);
    assertThat(seen()).doesNotContain(before);
    browser.evaluate("document.exitPointerLock()");

    assertThat(seen()).contains("escapes=1");
  }

  @Test
  void aGameThatLeavesFullscreenSeesNoEscape() {
    start();
    browser.type("fc");
    browser.await("!!document.fullscreenElement");
    browser.click("mouse", 300, 160);
    browser.await("!!document.pointerLockElement");

    browser.type("w");
    browser.await("!document.fullscreenElement && !document.pointerLockElement");

    assertThat(seen()).contains("escapes=0");
  }

  @Test
  void aGamepadIsRead() {
    browser.preload(
        "navigator.getGamepads = () => [{id: 'Pad', connected: true, mapping: 'standard', axes: [0, -1, 0, 0], buttons: Array.from({length: 17}, (_, i) => ({value: i == 9 ? 1 : 0}))}];");

    start();

    assertThat(seen()).contains("pad=true,1");
  }

  @Test
  void aLevelLoadsInTheBackground() {
    start();

    browser.type("b");

    assertThat(browser.await("document.title.includes('arrived=true')").asBoolean()).isTrue();
  }

  /**
   * The scene has no bloom, probes or light in view, and a wall behind its orthographic camera.
   * WebGL refuses a draw that could read its own target, or that has a uniform block with no
   * buffer.
   */
  @Test
  void aMinimapComesAndGoesOverAnOccludedCreaseWithNoDepthClamp() throws IOException {
    startIn(
        """
        <link rel=icon href=data:,>
        <body style='margin: 0'><canvas id=game style='width: 320px; height: 180px'></canvas><script>
        const context = WebGL2RenderingContext.prototype, get = context.getExtension;
        context.getExtension = function(name) { return name == 'EXT_depth_clamp' ? null : get.call(this, name); };
        </script>""");
    browser.type("m");
    browser.awaitFrames(3);
    Picture picture = browser.screenshot(folder.resolve("cameras.png"));
    browser.type("o");
    browser.type("d");

    assertThat(browser.console()).isEmpty();
    assertThat(picture.colorAt(160, 91).green())
        .isLessThan(picture.colorAt(160, 175).green() - 0.3);
  }

  @Test
  void aScriptsExceptionIsShownAsTextAndCanBeDismissed() throws IOException {
    List<String> source =
        Files.readAllLines(folder.resolve("probe/src/main/java/probe/Probe.java"));
    String place =
        "Probe.java:"
            + (1 + source.stream().takeWhile(line -> !line.contains("out of luck")).count());
    start();

    browser.type("x");

    assertThat(message())
        .startsWith(place + ": ")
        .contains("probe.Probe.tick threw", "<i>out of luck</i>");
    assertThat(browser.console().toString()).contains("(" + place + ")", "at probe.Probe.tick(");
    browser.evaluate("document.querySelector('#message button').click()");
    assertThat(browser.evaluate("document.getElementById('message').hidden").asBoolean()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"r, a method called itself too deeply", "q, The game has ended"})
  void theEndOfAGameIsTold(String key, String expected) {
    start();

    browser.type(key);

    assertThat(message()).contains(expected);
  }

  @Test
  void aLostContextIsTold() {
    start();

    browser.evaluate(
        "document.getElementById('game').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()");

    assertThat(message()).contains("took the graphics away");
  }

  @Test
  void fullStorageIsTold() {
    browser.devTools(
        "Storage.overrideQuotaForOrigin",
        Map.of("origin", server.address().toString(), "quotaSize", 1));
    start();

    saveAndWait();

    assertThat(message()).contains("Nothing was saved");
    browser.evaluate("document.querySelector('#message button').click()");
    saveAndWait();
    assertThat(message()).as("each time").contains("Nothing was saved");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "WebAssembly.validate = () => false | | needs WebAssembly with garbage collection",
        "HTMLCanvasElement.prototype.getContext = () => null | | WebGL",
        "fetch = async () => new Response('', {status: 503}) | | could not be downloaded: the server answered 503",
        "fetch = async () => new Response('<h1>Sign in</h1>') | | the server sent another file",
        "0 | ?replay=gone.replay | gone.replay could not be downloaded",
        "0 | ?frames=many | expected a whole number"
      })
  void aGameThatCannotStartSaysWhy(String script, String query, String expected) {
    browser.preload(script);

    browser.open(server.address().resolve(query == null ? "" : query));

    assertThat(message()).contains(expected);
    assertThat(browser.awaitData("error").get("error").asString()).contains(expected);
  }

  @Test
  void aRunOfSomeFramesHasTheHashThatPlayPrints() {
    browser.open(server.address().resolve("?frames=30&seed=5"));

    assertThat(
            succeed(
                "play",
                folder.resolve("probe"),
                "--headless",
                "--frames",
                30,
                "--seed",
                5,
                "--record",
                folder.resolve("run.replay")))
        .contains(browser.awaitData("hash").get("hash").asString());
  }

  @Test
  void aHiddenTabPauses() {
    start();
    browser.evaluate(
        "document.addEventListener('visibilitychange', () => (window.titles ??= []).push(document.title))");

    browser.whileInAnotherTab(
        () -> browser.evaluate("new Promise(done => setTimeout(done, 1000))"));

    List<Value> titles = browser.await("window.titles?.length == 2 && window.titles").asList();
    assertThat(titles.get(1)).as("no frame between hiding and showing").isEqualTo(titles.get(0));
    assertThat(seen()).contains("blurs=1");
  }

  @Test
  void aCanvasWithNoSizeInCssKeepsItsOwnOnADenseScreen() throws IOException {
    browser.resize(320, 180, 2);

    startIn("<canvas id=game width=100 height=50></canvas>");

    assertThat(seen()).contains("size=200x100");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "<div id=message hidden></div>"})
  void aMessageIsInFrontOfAFullscreenGameInAPageOfOnesOwn(String box) throws IOException {
    startIn(box + "<canvas id=game style='width: 100px; height: 50px; max-width: 50%'></canvas>");
    browser.type("f");
    browser.await("!!document.fullscreenElement");
    assertThat(seen()).contains("size=320x180");

    browser.type("x");

    assertThat(message()).contains("out of luck");
    String inFront =
        "(box => document.elementFromPoint(box.x + 1, box.y + 1).id)(message.getBoundingClientRect())";
    assertThat(browser.evaluate(inFront).asString()).isEqualTo("message");
  }
}
