package dev.trunnion.export.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trunnion.asset.Problem;
import dev.trunnion.asset.internal.Resources;
import dev.trunnion.format.internal.JsonWriter;
import dev.trunnion.player.internal.ProjectSettings;
import dev.trunnion.schema.Value;
import dev.trunnion.workspace.Workspace;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The files of a web game's site: the page, its loader, and the two downloads. All but the page are
 * named for their contents, so that a browser never mixes two versions of a game.
 */
public final class WebPage {
  public static final String INDEX = "index.html";

  /** The folder of a project that may hold its own page, and files to go beside that. */
  public static final String FOLDER = "web";

  private static final String OWN_PAGE = FOLDER + "/" + INDEX;
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(name|icon|script)}}");
  private static final String RUNTIME = "/org/teavm/backend/wasm/wasm-gc-runtime.min.js";

  /**
   * Hides the gzip from hosts, such as itch.io, that would see it and have the browser unpack it.
   */
  private static final byte[] HEADER = "TRUNNION".getBytes(UTF_8);

  private final Map<String, byte[]> files = new TreeMap<>();
  private final String template;

  /** Reads a project's own page and its files, if it has one. */
  public WebPage(Path project) throws IOException {
    if (isReplacedIn(project)) {
      ClassPathEntries.read(
          project.resolve(FOLDER), name -> !Workspace.isOverlooked(name), files::put);
    }
    template =
        files.containsKey(INDEX)
            ? new String(files.get(INDEX), UTF_8)
            : Resources.textOf(WebPage.class, INDEX);
  }

  public static boolean isReplacedIn(Path project) {
    return Files.isRegularFile(project.resolve(OWN_PAGE));
  }

  /** Returns what a project's own page lacks. */
  List<Problem> faults() {
    List<Problem> faults = new ArrayList<>();
    if (!template.contains("{{script}}")) {
      faults.add(
          new Problem(
              OWN_PAGE,
              "the page does not start the game; save it as UTF-8, with <script src=\"{{script}}\"></script>"));
    }
    if (!Pattern.compile("(?i)<canvas[^>]*\\sid\\s*=\\s*[\"']?game[\"'\\s>]")
        .matcher(template)
        .find()) {
      faults.add(
          new Problem(
              OWN_PAGE, "the page has no place for the game; add <canvas id=\"game\"></canvas>"));
    }
    return faults;
  }

  /** Returns all of the site's files, by their paths. The icon is a PNG. */
  public Map<String, byte[]> assemble(
      ProjectSettings settings, byte @Nullable [] icon, byte[] code, byte[] data)
      throws IOException {
    Value manifest =
        Value.of(
            new TreeMap<>(
                Map.of(
                    "headerBytes",
                    Value.of(HEADER.length),
                    "saveFolder",
                    Value.of(settings.saveFolder()),
                    "files",
                    Value.of(
                        new TreeMap<>(
                            Map.of(
                                "code",
                                addDownload("code", code),
                                "data",
                                addDownload("data", data)))))));
    String script =
        "%s\n{\nconst MANIFEST = %s;\n%s%s}\n"
            .formatted(
                Resources.textOf(WebPage.class, RUNTIME),
                toAscii(JsonWriter.toLine(manifest).strip()),
                Resources.textOf(WebPage.class, "stack-traces.js"),
                Resources.textOf(WebPage.class, "loader.js"));
    Map<String, String> values =
        Map.of(
            "name",
            escape(settings.name()),
            "icon",
            icon == null ? "data:," : add("icon", ".png", icon),
            "script",
            add("trunnion", ".js", script.getBytes(UTF_8)));
    files.put(
        INDEX,
        PLACEHOLDER
            .matcher(template)
            .replaceAll(match -> Matcher.quoteReplacement(values.get(match.group(1))))
            .getBytes(UTF_8));
    files.put(
        "THIRD-PARTY-NOTICES.txt", Resources.bytesOf(WebPage.class, "THIRD-PARTY-NOTICES.txt"));
    return files;
  }

  private Value addDownload(String part, byte[] compressed) {
    byte[] file =
        ByteBuffer.allocate(HEADER.length + compressed.length).put(HEADER).put(compressed).array();
    return Value.of(
        new TreeMap<>(
            Map.of("name", Value.of(add(part, ".bin", file)), "bytes", Value.of(file.length))));
  }

  private String add(String stem, String ending, byte[] contents) {
    String name = stem + "-" + Digest.of(contents) + ending;
    files.put(name, contents);
    return name;
  }

  /** A project's own page may name no charset, so only ASCII is put in it, or in its script. */
  private static String escape(String text) {
    return Pattern.compile("[&<>\"'\\P{ASCII}]")
        .matcher(text)
        .replaceAll(match -> "&#" + match.group().codePointAt(0) + ";");
  }

  private static String toAscii(String json) {
    return json.chars()
        .mapToObj(unit -> unit < 0x80 ? Character.toString(unit) : "\\u%04x".formatted(unit))
        .collect(Collectors.joining());
  }
}
