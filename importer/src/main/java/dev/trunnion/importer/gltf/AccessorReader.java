package dev.trunnion.importer.gltf;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Reads a {@link GltfDocument}'s accessors, of any component type, into plain arrays. */
public final class AccessorReader {
  private AccessorReader() {}

  /** Returns the first {@code width} numbers of each element. */
  public static float[] floats(GltfDocument model, JsonNode index, int width) {
    double[] numbers = numbers(model, model.get("accessors", index), width);
    float[] floats = new float[numbers.length];
    for (int i = 0; i < floats.length; i++) {
      floats[i] = (float) numbers[i];
    }
    return floats;
  }

  public static int[] ints(GltfDocument model, JsonNode index) {
    return Arrays.stream(numbers(model, model.get("accessors", index), 1))
        .mapToInt(number -> (int) number)
        .toArray();
  }

  private static double[] numbers(GltfDocument model, JsonNode accessor, int width) {
    double[] numbers = dense(model, accessor, accessor, accessor.path("count").asInt(), width);
    JsonNode sparse = accessor.path("sparse");
    int count = sparse.path("count").asInt();
    if (count > 0) {
      double[] targets = dense(model, sparse.path("indices"), sparse.path("indices"), count, 1);
      double[] values = dense(model, sparse.path("values"), accessor, count, width);
      for (int i = 0; i < count; i++) {
        System.arraycopy(values, i * width, numbers, ((int) targets[i]) * width, width);
      }
    }
    return numbers;
  }

  /** Reads the view that one object names, in the format that another gives. */
  private static double[] dense(
      GltfDocument model, JsonNode place, JsonNode format, int count, int width) {
    double[] numbers = new double[Math.multiplyExact(count, width)];
    JsonNode view = place.path("bufferView");
    if (view.isMissingNode()) {
      return numbers;
    }
    ComponentType type = ComponentType.of(format.path("componentType").asInt());
    String shape = format.path("type").asText();
    int components = shape.startsWith("VEC") ? Integer.parseInt(shape.substring(3)) : 1;
    int stride = model.get("bufferViews", view).path("byteStride").asInt(components * type.bytes);
    int start = place.path("byteOffset").asInt();
    boolean isNormalized = format.path("normalized").asBoolean();
    ByteBuffer data = ByteBuffer.wrap(model.view(view)).order(LITTLE_ENDIAN);
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] =
          type.read(data, start + i / width * stride + i % width * type.bytes, isNormalized);
    }
    return numbers;
  }
}
