package dev.trunnion.format.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.asset.internal.AssetMoves;
import dev.trunnion.asset.internal.AssetPaths;
import dev.trunnion.schema.Value;
import dev.trunnion.schema.ValueException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes the log of a project's moved assets, oldest first, from which redirects are
 * made. Each line is a JSON object of its own, so that git can merge two branches' lines by keeping
 * both.
 */
public final class MoveLog {
  public static final String FILE = "trunnion-moves.jsonl";

  private MoveLog() {}

  /** Reads a project's moves. An invalid line is skipped with a warning. */
  public static AssetMoves read(Assets assets) {
    if (!assets.exists(FILE)) {
      return AssetMoves.NONE;
    }
    List<AssetMoves.Move> moves = new ArrayList<>();
    List<String> lines = new String(assets.read(FILE), UTF_8).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      try {
        if (!lines.get(i).isBlank()) {
          Value line = JsonReader.read(FILE, lines.get(i).getBytes(UTF_8));
          moves.add(
              new AssetMoves.Move(
                  pathIn(line, "from"),
                  pathIn(line, "to"),
                  Value.of(true).equals(line.get("replaces"))));
        }
      } catch (LoadException | ValueException e) {
        assets.warn(
            new Problem(
                FILE,
                i + 1,
                0,
                "",
                "this line is skipped; each should be like {\"from\": \"a.png\", \"to\": \"b.png\"}, in UTF-8. After a merge, keep the lines of both sides"));
      }
    }
    return new AssetMoves(moves);
  }

  /** Returns the contents of a log with one more move. */
  public static byte[] with(byte[] log, AssetMoves.Move move) throws IOException {
    String text = new String(log, UTF_8);
    return (text + (text.isEmpty() || text.endsWith("\n") ? "" : "\n") + lineOf(move))
        .getBytes(UTF_8);
  }

  /** Returns the contents of a log without a move, or null if that is not its last. */
  public static byte @Nullable [] without(byte[] log, AssetMoves.Move move) throws IOException {
    String text = new String(log, UTF_8);
    for (boolean replaces : List.of(false, true)) {
      String line = lineOf(new AssetMoves.Move(move.from(), move.to(), replaces));
      if (text.endsWith(line)) {
        return text.substring(0, text.length() - line.length()).getBytes(UTF_8);
      }
    }
    return null;
  }

  private static String lineOf(AssetMoves.Move move) {
    return "{\"from\": %s, \"to\": %s%s}\n"
        .formatted(
            JsonWriter.toLine(Value.of(move.from())),
            JsonWriter.toLine(Value.of(move.to())),
            move.replaces() ? ", \"replaces\": true" : "");
  }

  private static String pathIn(Value line, String key) {
    return AssetPaths.normalise(line.asMap().getOrDefault(key, Value.NULL).asString());
  }
}
