package dev.trunnion.render.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.data.Percentage.withPercentage;

import dev.trunnion.model.Mesh;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.render.Picture;
import dev.trunnion.schema.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * glTF features that the public sample models do not cover. The mesh is a square, four units
 * across.
 */
class ModelDrawingTest extends RenderTestBase {
  private static final Color GREEN = new Color(0, 1, 0);
  private static final String UNLIT = "'extensions': {'KHR_materials_unlit': {}}";

  private Picture show(String primitive, String material) throws IOException {
    texture("t.png", 2, 0xff0000, 0x00ff00, 0x0000ff, 0xffffff);
    return show("m.gltf", primitive, material);
  }

  /** Draws a model whose one texture is t.png, and takes it away again. */
  private Picture showAlone(String name, String material) throws IOException {
    Picture picture = show(name, "'mode': 6", material);
    world.query(MeshRenderer.class).toList().stream()
        .filter(shown -> !shown.isUnlit())
        .forEach(shown -> shown.setEnabled(false));
    return picture;
  }

  private Picture show(String name, String primitive, String material) throws IOException {
    darken();
    environment.setMsaa(1);
    ByteBuffer data = ByteBuffer.allocate(48 + 16 + 16).order(ByteOrder.LITTLE_ENDIAN);
    data.asFloatBuffer()
        .put(new float[] {-1.95f, 2.05f, 0, -1.95f, -1.95f, 0, 2.05f, -1.95f, 0, 2.05f, 2.05f, 0});
    // Quantised UVs: the plain ones, then the same upside down.
    data.position(48)
        .asShortBuffer()
        .put(new short[] {0, 0, 0, -1, -1, -1, -1, 0, 0, -1, 0, 0, -1, 0, -1, -1});
    Files.write(folder.resolve("d.bin"), data.array());
    String uvs =
        "{'bufferView': 0, 'byteOffset': %d, 'componentType': 5123, 'normalized': true, 'count': 4, 'type': 'VEC2'}";
    String model =
        """
        {'asset': {'version': '2.0'}, 'nodes': [{'mesh': 0}],
         'extensionsUsed': ['KHR_texture_transform', 'KHR_materials_emissive_strength', 'KHR_mesh_quantization'],
         'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1, 'TEXCOORD_1': 2}, 'material': 0, %s}]}],
         'materials': [{%s}], 'textures': [{'source': 0, 'sampler': 0}], 'images': [{'uri': 't.png'}], 'samplers': [{'magFilter': 9728}],
         'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'}, %s, %s],
         'bufferViews': [{'buffer': 0, 'byteLength': 80}], 'buffers': [{'byteLength': 80, 'uri': 'd.bin'}]}
        """
            .formatted(primitive, material, uvs.formatted(48), uvs.formatted(64));
    Files.writeString(folder.resolve(name), model.replace('\'', '"'));
    scene.instantiate(Prefab.ref(name));
    Picture picture = draw();
    assertThat(warnings).isEmpty();
    return picture;
  }

  @ParameterizedTest
  @CsvSource({"0, 16", "1, 80", "2, 160", "3, 120", "4, 800", "6, 1600"})
  void everyModeIsDrawn(int mode, long pixels) throws IOException {
    assertThat(count(show("'mode': " + mode, UNLIT), Color.WHITE))
        .isCloseTo(pixels, withPercentage(4));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      'texCoord': 0                                                                              | 1 | 0 | 0
      'texCoord': 1                                                                              | 0 | 0 | 1
      'extensions': {'KHR_texture_transform': {'offset': [0.5, 0]}}                              | 0 | 1 | 0
      'extensions': {'KHR_texture_transform': {'scale': [3, 3]}}                                 | 1 | 1 | 1
      'extensions': {'KHR_texture_transform': {'rotation': 1.5707963, 'offset': [0, 1]}}         | 0 | 0 | 1
      'extensions': {'KHR_texture_transform': {'texCoord': 1}}                                   | 0 | 0 | 1
      """)
  void aMapUsesItsOwnUvsAndTransform(String use, int red, int green, int blue) throws IOException {
    Picture picture =
        show(
            "'mode': 6",
            UNLIT + ", 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0, " + use + "}}");

    assertThat(at(picture, -1, 1)).isEqualTo(new Color(red, green, blue));
  }

  @Test
  void anEmissiveMapIsMultipliedByItsStrength() throws IOException {
    Picture picture =
        show(
            "'mode': 6",
            "'emissiveTexture': {'index': 0}, 'emissiveFactor': [0, 0.25, 0], 'extensions': {'KHR_materials_emissive_strength': {'emissiveStrength': 4}}");

    assertThat(List.of(at(picture, -1, 1), at(picture, 1, 1))).containsExactly(Color.BLACK, GREEN);
  }

  /** Each map is moved onto its own texel, which is below 1 only in the channel that it reads. */
  @Test
  void eachMapOfAnExtensionIsReadFromItsChannelAndPlace() throws IOException {
    int red = 0xff33ffff;
    int green = 0xffff33ff;
    int alpha = 0x99ffffff;
    int srgb = 0xff7c7c7c;
    int[] texels = {red, green, alpha, srgb, 0xff8080ff};
    BufferedImage palette = new BufferedImage(texels.length, 1, BufferedImage.TYPE_INT_ARGB);
    palette.setRGB(0, 0, texels.length, 1, texels, 0, texels.length);
    ImageIO.write(palette, "png", folder.resolve("t.png").toFile());
    String mapped =
        """
        'KHR_materials_specular': {'specularTexture': A, 'specularColorFactor': [20, 20, 20], 'specularColorTexture': C},
        'KHR_materials_transmission': {'transmissionFactor': 1, 'transmissionTexture': R},
        'KHR_materials_volume': {'thicknessFactor': 1, 'thicknessTexture': G, 'attenuationColor': [1, 0.1, 1], 'attenuationDistance': 1},
        'KHR_materials_clearcoat': {'clearcoatFactor': 1, 'clearcoatTexture': R, 'clearcoatRoughnessFactor': 1, 'clearcoatRoughnessTexture': G, 'clearcoatNormalTexture': N},
        'KHR_materials_sheen': {'sheenColorFactor': [1, 1, 1], 'sheenColorTexture': C, 'sheenRoughnessFactor': 1, 'sheenRoughnessTexture': A}""";
    for (int i = 0; i < texels.length; i++) {
      mapped =
          mapped.replace(
              ": " + "RGACN".charAt(i),
              ": {'index': 0, 'extensions': {'KHR_texture_transform': {'scale': [0, 0], 'offset': [0.%d, 0.5]}}}"
                  .formatted(2 * i + 1));
    }
    String plain =
        """
        'KHR_materials_specular': {'specularFactor': 0.6, 'specularColorFactor': [4.03, 4.03, 4.03]},
        'KHR_materials_transmission': {'transmissionFactor': 0.2},
        'KHR_materials_volume': {'thicknessFactor': 0.2, 'attenuationColor': [1, 0.1, 1], 'attenuationDistance': 1},
        'KHR_materials_clearcoat': {'clearcoatFactor': 0.2, 'clearcoatRoughnessFactor': 0.2},
        'KHR_materials_sheen': {'sheenColorFactor': [0.2, 0.2, 0.2], 'sheenRoughnessFactor': 0.6}""";
    String material =
        "'pbrMetallicRoughness': {'metallicFactor': 0, 'roughnessFactor': 0.3, 'baseColorFactor': [0.1, 0.1, 0.1, 1]}, 'extensions': {%s}";
    environment.setAmbientColor(Color.WHITE);
    light().setIntensity(0.05);
    add(Mesh.QUAD, 0, 0, -2, 10).setUnlit(true).setColor(new Color(2, 2, 2));

    Picture expected = showAlone("plain.gltf", material.formatted(plain));
    assertThat(at(expected, 0, 0).green()).isBetween(0.2, 0.9);
    assertThat(largestDifference(showAlone("mapped.gltf", material.formatted(mapped)), expected))
        .isLessThan(0.005);
  }

  @Test
  void occlusionKeepsOutTheSkyButNotTheSun() throws IOException {
    environment.setAmbientColor(Color.WHITE);
    Picture picture =
        show(
            "'mode': 6",
            "'occlusionTexture': {'index': 0}, 'pbrMetallicRoughness': {'metallicFactor': 0}");
    assertThat(List.of(at(picture, -1, 1), at(picture, 1, 1)))
        .containsExactly(Color.WHITE, Color.BLACK);

    light();
    assertThat(at(draw(), 1, 1)).isEqualTo(Color.WHITE);
  }
}
