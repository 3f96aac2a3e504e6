package dev.trunnion.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.trunnion.asset.LoadException;
import dev.trunnion.model.internal.Geometry;
import dev.trunnion.model.internal.Geometry.Attribute;
import dev.trunnion.model.internal.Tangents;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LodImportTest extends ImportTest {
  private static final int CELLS = 24;
  private static final int CORNERS = 6 * CELLS * CELLS;
  private static final String MODEL = "kit/sheet.gltf";

  @BeforeEach
  void askForLods() throws IOException {
    write("kit/folder.import.json", "{'lods': 'generate'}");
  }

  /** Returns where in the unit square a corner of the grid's triangles lies. */
  private static Vector2d placeOf(int corner) {
    int cell = corner / 6;
    return new Vector2d(
            cell % CELLS + "011010".charAt(corner % 6) - '0',
            Math.floorDiv(cell, CELLS) + "001011".charAt(corner % 6) - '0')
        .div(CELLS);
  }

  private static Vector3d dome(Vector2d at) {
    return new Vector3d(at.x, at.y, 0.3 * Math.sin(3 * at.x) * Math.sin(3 * at.y));
  }

  /** Writes a flat-shaded grid with no indices, whose halves take two patches of an atlas. */
  private void writeSheet(Function<Vector2d, Vector3d> shape, String primitiveFields)
      throws IOException {
    float[] rows = new float[11 * CORNERS];
    for (int i = 0; i < CORNERS; i++) {
      Vector2d at = placeOf(i);
      Vector3d point = shape.apply(at);
      Vector3d first = shape.apply(placeOf(i / 3 * 3));
      Vector3d normal =
          shape
              .apply(placeOf(i / 3 * 3 + 1))
              .sub(first)
              .cross(shape.apply(placeOf(i / 3 * 3 + 2)).sub(first))
              .normalize();
      double u = i / 6 % CELLS < CELLS / 2 ? 0.25 : 0.75;
      double[] row = {
        point.x, point.y, point.z, normal.x, normal.y, normal.z, u, 0.5, 0, 0, dome(at).z
      };
      for (int column = 0; column < row.length; column++) {
        rows[11 * i + column] = (float) row[column];
      }
    }
    write("kit/sheet.bin", floats(rows));
    String accessor = "{'bufferView': 0, 'componentType': 5126, 'count': " + CORNERS;
    write(
        MODEL,
        """
        {'asset': {'version': '2.0'}, 'nodes': [{'mesh': 0}],
         'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'NORMAL': 1, 'TEXCOORD_0': 2}%3$s}]}],
         'accessors': [%1$s, 'type': 'VEC3'}, %1$s, 'byteOffset': 12, 'type': 'VEC3'},
                       %1$s, 'byteOffset': 24, 'type': 'VEC2'}, %1$s, 'byteOffset': 32, 'type': 'VEC3'},
                       {'bufferView': 0, 'byteOffset': 24, 'componentType': 5125, 'count': 3, 'type': 'SCALAR'}],
         'bufferViews': [{'buffer': 0, 'byteLength': %2$s, 'byteStride': 44}],
         'buffers': [{'byteLength': %2$s, 'uri': 'sheet.bin'}]}"""
            .formatted(accessor, 4 * rows.length, primitiveFields));
  }

  private Geometry geometryOf(String model) {
    restart();
    return partsOf(load(model)).get(0).geometry();
  }

  private static List<Vector3d> positionsOf(Geometry geometry, int[] indices) {
    return IntStream.of(indices).mapToObj(i -> geometry.position(i, new Vector3d())).toList();
  }

  @Test
  void aFlatShadedMeshGetsEverCoarserLevelsThatKeepItsShapeAndItsSeam() throws IOException {
    writeSheet(LodImportTest::dome, "");

    Geometry geometry = geometryOf(MODEL);

    assertThat(warnings).isEmpty();
    assertThat(geometry.indices).hasSize(CORNERS);
    assertThat(geometry.lods).hasSizeGreaterThan(2);
    assertThat(geometry.lods).map(Geometry.Lod::error).isSorted();
    float[] uvs = geometry.get(Attribute.UV);
    int before = CORNERS;
    for (Geometry.Lod lod : geometry.lods) {
      int[] indices = lod.indices();
      assertThat(indices.length).isLessThanOrEqualTo(before * 7 / 10);
      before = indices.length;
      List<Vector3d> corners = positionsOf(geometry, indices);
      for (int i = 0; i < indices.length; i += 3) {
        Vector3d middle = corners.get(i).add(corners.get(i + 1)).add(corners.get(i + 2)).div(3);
        // The error is a root mean square, so single points stray further.
        assertThat(middle.z)
            .isCloseTo(dome(new Vector2d(middle.x, middle.y)).z, within(3 * lod.error()));
        assertThat(uvs[2 * indices[i]])
            .isEqualTo(uvs[2 * indices[i + 1]])
            .isEqualTo(uvs[2 * indices[i + 2]]);
      }
    }
    // What is left is the open rim, whose vertices stay where the normals are split.
    assertThat(before).isLessThan(CORNERS / 6);
  }

  @Test
  void theSettingIsInheritedAndErrorsFollowTheScale() throws IOException {
    writeSheet(LodImportTest::dome, "");
    double error = geometryOf(MODEL).lods.get(0).error();

    write(MODEL + ".import.json", "{'scale': 4}");
    assertThat(geometryOf(MODEL).lods.get(0).error()).isEqualTo(4 * error);
    write(MODEL + ".import.json", "{'lods': 'none'}");
    assertThat(geometryOf(MODEL).lods).isEmpty();
  }

  @Test
  void aFlatMeshKeepsTheVerticesThatItsMorphTargetNeeds() throws IOException {
    writeSheet(at -> new Vector3d(at, 0), "");
    assertThat(geometryOf(MODEL).lods.get(0).indices()).hasSizeLessThan(30);

    writeSheet(at -> new Vector3d(at, 0), ", 'targets': [{'POSITION': 3}]");
    assertThat(geometryOf(MODEL).lods.get(0).indices()).hasSizeGreaterThan(300);
  }

  @Test
  void levelsFollowTheVerticesThatTangentsRenumber() throws IOException {
    writeSheet(LodImportTest::dome, "");
    Geometry plain = geometryOf(MODEL);
    Geometry coarse =
        new Geometry(
            plain.primitive,
            Map.of(Attribute.POSITION, plain.positions, Attribute.UV, plain.get(Attribute.UV)),
            plain.lods.get(0).indices(),
            Geometry.Morphs.NONE,
            List.of(new Geometry.Lod(Arrays.copyOfRange(plain.lods.get(0).indices(), 30, 60), 1)));

    Geometry renumbered = Tangents.addedTo(coarse, Attribute.UV);

    assertThat(renumbered.lods.get(0).indices()).isNotEqualTo(coarse.lods.get(0).indices());
    assertThat(positionsOf(renumbered, renumbered.lods.get(0).indices()))
        .isEqualTo(positionsOf(coarse, coarse.lods.get(0).indices()));
  }

  @Test
  void aConvertedFormatGetsLevelsOnlyOnRequest() throws IOException {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < CORNERS; i++) {
      Vector3d point = dome(placeOf(i));
      lines.add(
          "v " + point.x + " " + point.y + " " + point.z + (i % 3 == 2 ? "\nf -3 -2 -1" : ""));
    }
    write("kit/dome.obj", String.join("\n", lines) + "\n");
    write("dome.obj", String.join("\n", lines) + "\n");

    assertThat(geometryOf("kit/dome.obj").lods).hasSizeGreaterThan(2);
    assertThat(geometryOf("dome.obj").lods).isEmpty();
  }

  @Test
  void aSmallIslandStaysForAsLongAsItCoversAPixel() throws IOException {
    StringBuilder model = new StringBuilder();
    for (int i = 0; i < CORNERS; i++) {
      Vector3d point = dome(placeOf(i));
      model.append("v " + point.x + " " + point.y + " " + point.z);
      model.append(i % 3 == 2 ? "\nf -3 -2 -1\n" : "\n");
    }
    for (int i = 0; i < 16; i++) {
      double angle = i * Math.PI / 8;
      model.append("v " + 0.02 * Math.cos(angle) + " " + 0.02 * Math.sin(angle) + " 1\n");
    }
    model.append("f");
    IntStream.range(-16, 0).forEach(corner -> model.append(" " + corner));
    model.append("\n");
    write("kit/face.obj", model.toString());

    Geometry geometry = geometryOf("kit/face.obj");

    assertThat(geometry.lods)
        .filteredOn(lod -> lod.error() < 0.025)
        .hasSizeGreaterThan(2)
        .allSatisfy(
            lod ->
                assertThat(positionsOf(geometry, lod.indices()))
                    .filteredOn(corner -> corner.z == 1)
                    .as("the corners of at least an octagon's triangles")
                    .hasSizeGreaterThanOrEqualTo(18));
  }

  @Test
  void anIndexPastTheVerticesIsAnErrorAndNeverReachesTheSimplifier() throws IOException {
    writeSheet(LodImportTest::dome, ", 'indices': 4");

    assertThatThrownBy(() -> load(MODEL))
        .isInstanceOf(LoadException.class)
        .hasMessageContainingAll(MODEL, "a face uses a vertex that its mesh does not have");
  }
}
