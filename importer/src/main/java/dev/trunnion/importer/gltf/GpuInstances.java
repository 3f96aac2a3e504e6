package dev.trunnion.importer.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.trunnion.importer.files.ImportException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Turns a node's GPU instances into child nodes. The renderer batches equal meshes by itself. */
final class GpuInstances {
  static final String EXTENSION = "EXT_mesh_gpu_instancing";

  private static final int MAX_INSTANCES = 200_000;

  private GpuInstances() {}

  static void expand(GltfDocument model) {
    for (ObjectNode node : model.all("nodes")) {
      GltfDocument.takeExtension(node, EXTENSION)
          .ifPresent(instancing -> expand(model, node, instancing.path("attributes")));
    }
  }

  private static void expand(GltfDocument model, ObjectNode node, JsonNode attributes) {
    if (attributes.isEmpty() || !node.has("mesh")) {
      return;
    }
    int count = model.get("accessors", attributes.iterator().next()).path("count").asInt();
    if ((long) count + model.json.path("nodes").size() > MAX_INSTANCES) {
      throw new ImportException(
          "the model has over 200,000 instances, and each becomes an object; merge or split them");
    }
    ObjectNode drawn = node.deepCopy().retain("mesh", "skin", "weights");
    node.remove(List.of("mesh", "skin", "weights"));
    List<ObjectNode> instances = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      instances.add(drawn.deepCopy().put("name", node.path("name").asText("Instance") + " " + i));
      node.withArray("children").add(model.add("nodes", instances.get(i)));
    }
    for (String attribute : List.of("TRANSLATION", "ROTATION", "SCALE")) {
      if (attributes.has(attribute)) {
        int width = attribute.equals("ROTATION") ? 4 : 3;
        float[] values = AccessorReader.floats(model, attributes.path(attribute), width);
        for (int i = 0; i < count * width; i++) {
          instances.get(i / width).withArray(attribute.toLowerCase(Locale.ROOT)).add(values[i]);
        }
      }
    }
  }
}
