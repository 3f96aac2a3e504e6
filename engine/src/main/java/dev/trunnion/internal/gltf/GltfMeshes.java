package dev.trunnion.internal.gltf;

import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.MeshModel;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.Problem;
import dev.trunnion.model.Mesh;
import dev.trunnion.model.internal.Geometry;
import dev.trunnion.model.internal.MeshPart;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A model's meshes, each primitive a part, in the shape that their default morph weights give. */
final class GltfMeshes {
  private static final int TRIANGLES = 4;
  private static final int STRIP = 5;

  private final GltfFile file;
  private final GltfMaterials materials;
  private final double scale;
  private final Assets assets;

  GltfMeshes(GltfFile file, GltfMaterials materials, double scale, Assets assets) {
    this.scale = scale;
    this.file = file;
    this.materials = materials;
    this.assets = assets;
  }

  /** Adds the meshes to the file's parts, and returns their references in the file's order. */
  List<AssetRef<Mesh>> readInto(Map<String, Object> parts) {
    Names names = new Names();
    List<AssetRef<Mesh>> refs = new ArrayList<>();
    for (MeshModel mesh : file.model().getMeshModels()) {
      String part = "mesh/" + names.next(mesh.getName());
      parts.put(part, read(mesh));
      refs.add(Mesh.ref(file.path() + "#" + part));
    }
    return refs;
  }

  private Mesh read(MeshModel mesh) {
    List<MeshPart> parts = new ArrayList<>();
    for (MeshPrimitiveModel primitive : mesh.getMeshPrimitiveModels()) {
      float[] positions = morphed(mesh, primitive, "POSITION");
      if (primitive.getMode() < TRIANGLES) {
        assets.warn(new Problem(file.path(), "points and lines are not drawn"));
      } else if (positions != null && positions.length > 0) {
        for (int i = 0; i < positions.length; i++) {
          positions[i] = (float) (positions[i] * scale);
        }
        Geometry geometry =
            new Geometry(
                positions,
                morphed(mesh, primitive, "NORMAL"),
                attribute(
                    primitive.getAttributes(),
                    "TEXCOORD_" + GltfMaterials.uvSetOf(primitive.getMaterialModel()),
                    2),
                attribute(primitive.getAttributes(), "COLOR_0", 4),
                triangles(primitive, positions.length / 3));
        parts.add(new MeshPart(geometry, materials.surfaceOf(primitive.getMaterialModel())));
      }
    }
    return new Mesh(parts);
  }

  private float @Nullable [] morphed(MeshModel mesh, MeshPrimitiveModel primitive, String name) {
    float[] values = attribute(primitive.getAttributes(), name, 3);
    float[] weights = mesh.getWeights();
    if (values == null || weights == null) {
      return values;
    }
    for (int target = 0;
        target < Math.min(weights.length, primitive.getTargets().size());
        target++) {
      float[] offsets =
          weights[target] == 0 ? null : attribute(primitive.getTargets().get(target), name, 3);
      for (int i = 0; offsets != null && i < values.length; i++) {
        values[i] += weights[target] * offsets[i];
      }
    }
    return values;
  }

  private float @Nullable [] attribute(
      Map<String, AccessorModel> attributes, String name, int width) {
    AccessorModel accessor = attributes.get(name);
    return accessor == null ? null : file.accessors().floats(accessor, width);
  }

  /** Returns three indices a triangle, unrolling strips and fans. */
  private int[] triangles(MeshPrimitiveModel primitive, int vertexCount) {
    int[] given =
        primitive.getIndices() == null
            ? IntStream.range(0, vertexCount).toArray()
            : file.accessors().indices(primitive.getIndices());
    if (primitive.getMode() == TRIANGLES) {
      return Arrays.copyOf(given, given.length / 3 * 3);
    }
    int[] indices = new int[Math.max(given.length - 2, 0) * 3];
    boolean strip = primitive.getMode() == STRIP;
    for (int i = 0; i < given.length - 2; i++) {
      // Every other triangle of a strip would face backwards as it stands.
      int swap = strip ? i % 2 : 0;
      indices[3 * i] = given[strip ? i : 0];
      indices[3 * i + 1] = given[i + 1 + swap];
      indices[3 * i + 2] = given[i + 2 - swap];
    }
    return indices;
  }
}
