package dev.trunnion.export.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.format.internal.JsonReader;
import dev.trunnion.prefab.internal.document.SceneKeys;
import dev.trunnion.schema.Value;
import dev.trunnion.schema.internal.UncheckedValues;
import dev.trunnion.translation.internal.StringTableLoader;
import dev.trunnion.web.browser.font.shaping.Shaper;
import dev.trunnion.workspace.FileKind;
import dev.trunnion.workspace.Workspace;
import java.io.IOException;
import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds a file's texts in the writing systems that a browser's shaper has no rules for. */
final class UnshapedText {
  private static final Set<UnicodeScript> UNRULED =
      Shaper.UNRULED_SCRIPTS.stream().map(UnicodeScript::forName).collect(Collectors.toSet());

  private final Map<UnicodeScript, List<Integer>> lines = new LinkedHashMap<>();

  private UnshapedText() {}

  /** Returns one warning for each file and writing system, since a translation has many texts. */
  static List<Problem> in(Workspace workspace) throws IOException {
    List<Problem> warnings = new ArrayList<>();
    Assets assets = workspace.assets(problem -> {});
    for (String file : workspace.files()) {
      UnshapedText found = new UnshapedText();
      try {
        found.read(file, assets);
      } catch (LoadException reportedByTheProjectsCheck) {
        // It is searched here once it loads.
      }
      found.lines.forEach((script, lines) -> warnings.add(warning(file, script, lines)));
    }
    return warnings;
  }

  private void read(String file, Assets assets) {
    FileKind kind = FileKind.of(file, assets);
    if (kind == FileKind.SCENE || kind == FileKind.DATA) {
      search(JsonReader.read(file, assets.read(file)), kind == FileKind.DATA);
    } else if (assets.loaders().of(file) instanceof StringTableLoader) {
      List<String> rows = new String(assets.read(file), UTF_8).lines().toList();
      for (int i = 0; i < rows.size(); i++) {
        search(rows.get(i), i + 1);
      }
    }
  }

  /** Only a field can be drawn. The names of objects are for the editor. */
  private void search(Value value, boolean isField) {
    if (isField && value.kind() == Value.Kind.STRING) {
      search(value.asString(), value.line());
    }
    UncheckedValues.itemsOf(value).forEach(item -> search(item, isField));
    UncheckedValues.entriesOf(value)
        .forEach((key, entry) -> search(entry, isField || key.equals(SceneKeys.COMPONENTS)));
  }

  private void search(String text, int line) {
    text.codePoints()
        .mapToObj(UnicodeScript::of)
        .filter(UNRULED::contains)
        .distinct()
        .forEach(script -> lines.computeIfAbsent(script, first -> new ArrayList<>()).add(line));
  }

  private static Problem warning(String file, UnicodeScript script, List<Integer> lines) {
    String name =
        script.name().charAt(0)
            + script.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    String others =
        lines.size() == 1 ? "" : ", here and in " + (lines.size() - 1) + " more in this file";
    return new Problem(
        file,
        lines.get(0),
        0,
        "",
        "a browser draws %s text with its letters out of order or unjoined%s; show it as a picture, or leave that language out of the web game"
            .formatted(name, others));
  }
}
