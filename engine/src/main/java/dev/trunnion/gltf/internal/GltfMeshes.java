package dev.trunnion.gltf.internal;

import static dev.trunnion.gpu.internal.GlConstants.GL_LINES;
import static dev.trunnion.gpu.internal.GlConstants.GL_LINE_LOOP;
import static dev.trunnion.gpu.internal.GlConstants.GL_LINE_STRIP;
import static dev.trunnion.gpu.internal.GlConstants.GL_POINTS;
import static dev.trunnion.gpu.internal.GlConstants.GL_TRIANGLES;
import static dev.trunnion.gpu.internal.GlConstants.GL_TRIANGLE_FAN;
import static dev.trunnion.gpu.internal.GlConstants.GL_TRIANGLE_STRIP;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.internal.ImportedFile;
import dev.trunnion.gpu.internal.Primitive;
import dev.trunnion.model.Mesh;
import dev.trunnion.model.internal.Geometry;
import dev.trunnion.model.internal.Geometry.Attribute;
import dev.trunnion.model.internal.MeshPart;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a glTF file's meshes. Each primitive becomes a submesh, a {@link MeshPart}. */
final class GltfMeshes {
  // glTF names a primitive's modes by OpenGL's numbers.
  private static final int GL_POINTS = 0;
  private static final int GL_LINES = 1;
  private static final int GL_LINE_LOOP = 2;
  private static final int GL_LINE_STRIP = 3;
  private static final int GL_TRIANGLES = 4;
  private static final int GL_TRIANGLE_STRIP = 5;
  private static final int GL_TRIANGLE_FAN = 6;

  private static final Map<String, Attribute> ATTRIBUTES =
      Map.of(
          "POSITION",
          Attribute.POSITION,
          "NORMAL",
          Attribute.NORMAL,
          "TEXCOORD_0",
          Attribute.UV,
          "TEXCOORD_1",
          Attribute.SECOND_UV,
          "COLOR_0",
          Attribute.COLOR,
          "TANGENT",
          Attribute.TANGENT);

  private final GltfFile file;
  private final GltfMaterials materials;

  /**
   * Primitives often share their vertices and differ in their indices, so each array is made once.
   */
  private final Map<List<Object>, float[]> shared = new HashMap<>();

  GltfMeshes(GltfFile file, GltfMaterials materials) {
    this.file = file;
    this.materials = materials;
  }

  /** Adds the meshes to the file's parts, and returns their references in the file's order. */
  List<AssetRef<Mesh>> readInto(Map<String, Object> parts) {
    GltfIds names = new GltfIds();
    List<AssetRef<Mesh>> refs = new ArrayList<>();
    for (var mesh : GltfFile.orEmpty(file.json().getMeshes())) {
      String part = "mesh/" + names.next(mesh.getName());
      parts.put(part, read(refs.size()));
      refs.add(Mesh.ref(file.path() + "#" + part));
    }
    return refs;
  }

  private Mesh read(int index) {
    List<MeshPart> parts = new ArrayList<>();
    GltfSkinAndMorphReader deformation = new GltfSkinAndMorphReader(file, index);
    for (MeshPrimitive primitive : file.primitivesOf(index)) {
      Map<Attribute, float[]> attributes = new EnumMap<>(Attribute.class);
      ATTRIBUTES.forEach(
          (name, attribute) ->
              attributes.compute(attribute, (key, absent) -> values(primitive, name, attribute)));
      float[] positions = attributes.get(Attribute.POSITION);
      if (positions != null && positions.length > 0) {
        int[] indices = file.accessors().indices(primitive.getIndices(), positions.length / 3);
        Geometry.Morphs morphs = deformation.read(primitive, attributes);
        int mode = Objects.requireNonNullElse(primitive.getMode(), GL_TRIANGLES);
        parts.add(
            new MeshPart(
                new Geometry(
                    primitiveOf(mode),
                    attributes,
                    unrolled(mode, indices),
                    morphs,
                    lodsOf(primitive)),
                materials.materialOf(primitive.getMaterial())));
      }
    }
    return new Mesh(parts, deformation.finish(parts));
  }

  private List<Geometry.Lod> lodsOf(MeshPrimitive primitive) {
    List<Geometry.Lod> lods = new ArrayList<>();
    Map<?, ?> extension = GltfFile.extension(primitive, ImportedFile.LODS_EXTENSION);
    if (extension != null && extension.get("levels") instanceof List<?> levels) {
      for (Object level : levels) {
        int accessor = (int) GltfFile.number((Map<?, ?>) level, "indices", -1);
        double error = GltfFile.number((Map<?, ?>) level, "error", 0) * file.scale();
        lods.add(new Geometry.Lod(file.accessors().indices(accessor), error));
      }
    }
    return lods;
  }

  private float @Nullable [] values(MeshPrimitive primitive, String name, Attribute attribute) {
    Integer accessor =
        primitive.getAttributes() == null ? null : primitive.getAttributes().get(name);
    return accessor == null
        ? null
        : shared.computeIfAbsent(List.of(accessor, attribute), key -> read(accessor, attribute));
  }

  private float[] read(int accessor, Attribute attribute) {
    float[] values = file.accessors().floats(accessor, attribute.width);
    return attribute == Attribute.POSITION ? file.toMetres(values) : values;
  }

  /** Unrolls loops, strips and fans. */
  private static int[] unrolled(int mode, int[] given) {
    int count = given.length;
    return switch (mode) {
      case GL_POINTS -> given;
      case GL_LINES -> Arrays.copyOf(given, count / 2 * 2);
      case GL_LINE_LOOP, GL_LINE_STRIP ->
          pick(given, 2 * (mode == GL_LINE_LOOP ? count : count - 1), i -> (i + 1) / 2 % count);
      case GL_TRIANGLES -> Arrays.copyOf(given, count / 3 * 3);
      // Every other triangle of a strip would face backwards as it stands.
      case GL_TRIANGLE_STRIP ->
          pick(given, 3 * (count - 2), i -> i / 3 + (i / 3 % 2 == 0 ? i % 3 : 2 * i % 3));
      case GL_TRIANGLE_FAN -> pick(given, 3 * (count - 2), i -> i % 3 == 0 ? 0 : i / 3 + i % 3);
      default -> throw new IllegalArgumentException("a primitive's mode is " + mode);
    };
  }

  private static Primitive primitiveOf(int mode) {
    return switch (mode) {
      case GL_POINTS -> Primitive.POINTS;
      case GL_LINES, GL_LINE_LOOP, GL_LINE_STRIP -> Primitive.LINES;
      default -> Primitive.TRIANGLES;
    };
  }

  private static int[] pick(int[] given, int count, IntUnaryOperator position) {
    return IntStream.range(0, count).map(i -> given[position.applyAsInt(i)]).toArray();
  }
}
