package dev.trunnion.importer.map;

import dev.trunnion.schema.Value;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes a tile layer's data. A cell is a global tile id, or gid, below four bits of flags. */
final class TiledCells {
  static final int FLIPPED_X = 1 << 31;
  static final int FLIPPED_Y = 1 << 30;
  static final int TRANSPOSED = 1 << 29;
  static final int GID = (1 << 28) - 1;

  private static final int MAX_CELLS = 1 << 26;

  private TiledCells() {}

  /**
   * Returns the cells, row by row.
   *
   * @param block the layer itself, or one of its chunks
   */
  static int[] of(Node layer, Node block) {
    long count = (long) block.get("width").count() * block.get("height").count();
    if (count > MAX_CELLS) {
      throw block.error(
          "this layer has over " + MAX_CELLS + " cells; make the map infinite, or split it");
    }
    Node data = block.get("data");
    int[] cells =
        switch (data.is(Value.Kind.STRING) ? layer.get("encoding").text("csv") : "list") {
          case "list" -> bitsOf(data.items());
          case "csv" -> bitsOf(data.text().isBlank() ? List.of() : data.split(","));
          case "base64" -> decode(data, layer.get("compression"), (int) count);
          default -> throw layer.get("encoding").mismatch("csv or base64");
        };
    if (cells.length != count) {
      throw data.error(
          "the layer's size gives %s cells, but its data has %s; save the map again in Tiled"
              .formatted(count, cells.length < count ? cells.length : "more"));
    }
    return cells;
  }

  private static int[] bitsOf(List<Node> cells) {
    return cells.stream().mapToInt(Node::bits).toArray();
  }

  private static int[] decode(Node data, Node compression, int count) {
    String method = compression.text("");
    if (!List.of("", "zlib", "gzip", "zstd").contains(method)) {
      throw compression.mismatch("zlib, gzip or zstd");
    }
    try (InputStream in = open(Base64.getMimeDecoder().decode(data.text()), method)) {
      // One cell more shows that there are too many, however many that is.
      byte[] bytes = in.readNBytes(Integer.BYTES * (count + 1));
      int[] cells = new int[bytes.length / Integer.BYTES];
      ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(cells);
      return cells;
    } catch (IOException | RuntimeException e) {
      throw data.error(
          "the layer's data is damaged (" + e.getMessage() + "); save the map again in Tiled");
    }
  }

  private static InputStream open(byte[] bytes, String compression) throws IOException {
    InputStream in = new ByteArrayInputStream(bytes);
    return switch (compression) {
      case "zlib" -> new InflaterInputStream(in);
      case "gzip" -> new GZIPInputStream(in);
      case "zstd" -> new ZstdInputStream(in);
      default -> in;
    };
  }
}
