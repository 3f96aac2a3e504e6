package generators;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Collects the lists of a glTF model and their data, and writes them as one GLB file. */
final class Glb {
  private static final int FLOAT = 5126;
  private static final int UNSIGNED_BYTE = 5121;
  private static final int VERTICES = 34962;
  private static final Map<Integer, String> TYPES =
      Map.of(1, "SCALAR", 3, "VEC3", 4, "VEC4", 16, "MAT4");

  private final Map<String, List<Object>> lists = new TreeMap<>();
  private final ByteArrayOutputStream data = new ByteArrayOutputStream();

  /** Adds an entry to one of the model's lists, and returns its number. */
  int add(String list, Map<String, ?> entry) {
    List<Object> entries = lists.computeIfAbsent(list, name -> new ArrayList<>());
    entries.add(entry);
    return entries.size() - 1;
  }

  /** Adds an accessor of floats, with their bounds. */
  int floats(double[] numbers, int width, boolean ofVertices) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * numbers.length).order(ByteOrder.LITTLE_ENDIAN);
    double[] min = new double[width];
    double[] max = new double[width];
    for (int i = 0; i < numbers.length; i++) {
      // Rounded, so that the last bit of a sine cannot change the file.
      float number = (float) (Math.rint(numbers[i] * 0x1p20) / 0x1p20) + 0f;
      bytes.putFloat(number);
      min[i % width] = i < width ? number : Math.min(min[i % width], number);
      max[i % width] = i < width ? number : Math.max(max[i % width], number);
    }
    return add(
        "accessors",
        Map.of(
            "bufferView",
            view(bytes.array(), ofVertices),
            "componentType",
            FLOAT,
            "count",
            numbers.length / width,
            "type",
            requireNonNull(TYPES.get(width)),
            "min",
            min,
            "max",
            max));
  }

  /** Adds an accessor of four bytes for each vertex. */
  int bytes(byte[] numbers) {
    return add(
        "accessors",
        Map.of(
            "bufferView",
            view(numbers, true),
            "componentType",
            UNSIGNED_BYTE,
            "count",
            numbers.length / 4,
            "type",
            "VEC4"));
  }

  byte[] toBytes() throws IOException {
    Map<String, Object> model = new TreeMap<>(lists);
    model.put("asset", Map.of("version", "2.0", "generator", "Trunnion's examples"));
    model.put("scene", 0);
    model.put("buffers", List.of(Map.of("byteLength", data.size())));
    String text =
        JsonMapper.builder()
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build()
            .writeValueAsString(model);
    byte[] json = (text + " ".repeat(-text.length() & 3)).getBytes(UTF_8);
    ByteBuffer file =
        ByteBuffer.allocate(28 + json.length + data.size()).order(ByteOrder.LITTLE_ENDIAN);
    file.put("glTF".getBytes(UTF_8)).putInt(2).putInt(file.capacity());
    file.putInt(json.length).put("JSON".getBytes(UTF_8)).put(json);
    return file.putInt(data.size()).put("BIN\0".getBytes(UTF_8)).put(data.toByteArray()).array();
  }

  private int view(byte[] bytes, boolean ofVertices) {
    Map<String, Integer> view =
        new TreeMap<>(Map.of("buffer", 0, "byteOffset", data.size(), "byteLength", bytes.length));
    if (ofVertices) {
      view.put("target", VERTICES);
    }
    data.writeBytes(bytes);
    return add("bufferViews", view);
  }
}
