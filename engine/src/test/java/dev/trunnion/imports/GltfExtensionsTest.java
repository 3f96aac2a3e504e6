package dev.trunnion.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.openize.drako.AttributeType;
import com.openize.drako.Draco;
import com.openize.drako.DracoMesh;
import com.openize.drako.PointAttribute;
import com.openize.drako.Vector3;
import dev.trunnion.asset.LoadException;
import dev.trunnion.model.internal.ResolvedMaterial;
import dev.trunnion.world.World;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Base64;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.lwjgl.BufferUtils;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

class GltfExtensionsTest extends ImportTest {
  private static final byte[] TRIANGLE = floats(0, 0, 0, 2, 0, 0, 0, 1, 0);

  private static final String MODEL =
      """
      {'asset': {'version': '2.0'}, 'extensionsUsed': ['NAME'], 'extensionsRequired': ['NAME'],
       'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'material': 0}]}],
       'materials': [{'name': 'Paint'}],
       'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'}],
       'bufferViews': [{'buffer': 0, 'byteLength': LENGTH}], 'buffers': [{'byteLength': LENGTH, 'uri': 'a b.bin'}]}""";

  /** The edits are pairs of a part of the model and its replacement. */
  private World loadWith(String extension, byte[] buffer, String... edits) throws IOException {
    String text = MODEL;
    for (int i = 0; i < edits.length; i += 2) {
      assertThat(text).contains(edits[i]);
      text = text.replace(edits[i], edits[i + 1]);
    }
    write("a.gltf", text.replace("NAME", extension).replace("LENGTH", "" + buffer.length));
    write("a b.bin", buffer);
    return load("a.gltf");
  }

  private ResolvedMaterial specularGlossiness(String fields) throws IOException {
    restart();
    write("a.tga", tga());
    return partsOf(
            loadWith(
                "KHR_materials_pbrSpecularGlossiness",
                TRIANGLE,
                "{'name': 'Paint'}]",
                "{'extensions': {'NAME': {"
                    + fields
                    + "}}}], 'textures': [{'source': 0}], 'images': [{'uri': 'a.tga'}]"))
        .get(0)
        .surface();
  }

  @Test
  void dracoIsDecoded() throws Exception {
    DracoMesh mesh = new DracoMesh();
    mesh.addAttribute(
        PointAttribute.wrap(
            AttributeType.POSITION,
            new Vector3[] {new Vector3(0, 0, 0), new Vector3(2, 0, 0), new Vector3(0, 1, 0)}));
    mesh.setNumPoints(3);
    mesh.addFace(new int[] {0, 1, 2});

    World world =
        loadWith(
            "KHR_draco_mesh_compression",
            Draco.encode(mesh),
            "'bufferView': 0, ",
            "",
            "'material': 0",
            "'extensions': {'NAME': {'bufferView': 0, 'attributes': {'POSITION': 0}}}");

    assertThat(corner(world, "max").distance(2, 1, 0)).isLessThan(0.01);
    assertThat(partsOf(world).get(0).geometry().triangleCount()).isOne();
    assertThat(warnings).isEmpty();
  }

  @Test
  void meshoptIsDecodedAndItsFallbackBufferIsNeverRead() throws IOException {
    ByteBuffer packed = BufferUtils.createByteBuffer(1000);
    ByteBuffer plain = BufferUtils.createByteBuffer(36).put(0, TRIANGLE);
    byte[] bytes = new byte[(int) MeshOptimizer.meshopt_encodeVertexBuffer(packed, plain, 3, 12)];
    packed.get(0, bytes);

    World world =
        loadWith(
            "EXT_meshopt_compression",
            bytes,
            "{'buffer': 0, 'byteLength': LENGTH}",
            "{'buffer': 1, 'byteLength': 36, 'extensions': {'NAME': {'buffer': 0, 'byteLength': LENGTH, 'byteStride': 12, 'count': 3, 'mode': 'ATTRIBUTES'}}}",
            "'a b.bin'}",
            "'a%20b.bin'}, {'byteLength': 36}");

    assertThat(corner(world, "max")).isEqualTo(new Vector3d(2, 1, 0));
  }

  @Test
  void eachGpuInstanceIsAnObject() throws IOException {
    // The triangle's corners serve as the instances' places too.
    World world =
        loadWith(
            "EXT_mesh_gpu_instancing",
            TRIANGLE,
            "{'mesh': 0}",
            "{'mesh': 0, 'extensions': {'NAME': {'attributes': {'TRANSLATION': 0}}}}");

    assertThat(partsOf(world)).hasSize(3);
    assertThat(corner(world, "max")).isEqualTo(new Vector3d(4, 2, 0));
  }

  @Test
  void aTextureThatOnlyAnExtensionGivesIsDrawn() throws IOException {
    World world =
        loadWith(
            "KHR_texture_basisu",
            TRIANGLE,
            "{'name': 'Paint'}]",
            "{'emissiveTexture': {'index': 0}}], 'textures': [{'extensions': {'NAME': {'source': 0}}}], 'images': [{'uri': 'data:image/ktx2;base64,"
                + Base64.getEncoder().encodeToString(PictureFormatsTest.ktx2())
                + "'}]");

    assertThat(
            pixelsOf(
                partsOf(world).get(0).surface().layers.get(ResolvedMaterial.Slot.EMISSIVE).image()))
        .containsExactly(RED, BLUE);
  }

  @Test
  void specularGlossinessBecomesAMetalOrADielectric() throws IOException {
    ResolvedMaterial gold =
        specularGlossiness(
            "'diffuseFactor': [0, 0, 0, 1], 'specularFactor': [1, 0.8, 0.3], 'glossinessFactor': 0.75");
    assertThat(gold.metallic).isCloseTo(1, within(1e-6));
    assertThat(gold.roughness).isEqualTo(0.25);
    assertThat(gold.color.distance(1, 0.8, 0.3, 1)).isLessThan(1e-6);

    ResolvedMaterial plastic =
        specularGlossiness("'diffuseFactor': [0.5, 0, 0, 1], 'specularFactor': [0.04, 0.04, 0.04]");
    assertThat(plastic.metallic).isCloseTo(0, within(1e-6));
    assertThat(plastic.color.distance(0.5, 0, 0, 1)).isLessThan(1e-6);

    ResolvedMaterial mapped =
        specularGlossiness(
            "'diffuseFactor': [0, 0, 0, 1], 'specularGlossinessTexture': {'index': 0}");
    assertThat(pixelsOf(mapped.layers.get(ResolvedMaterial.Slot.COLOR).image()))
        .containsExactly(RED, BLUE);
    assertThat(pixelsOf(mapped.layers.get(ResolvedMaterial.Slot.METALLIC_ROUGHNESS).image()))
        .containsOnly(0xff00ffff);
  }

  @Test
  void aMaterialsExtensionsSurviveTheImporterAndTakeItsScale() throws IOException {
    write("a.gltf.import.json", "{'scale': 2}");
    World world =
        loadWith(
            "KHR_texture_basisu",
            TRIANGLE,
            "{'name': 'Paint'}]",
            """
            {'extensions': {
              'KHR_materials_ior': {'ior': 0}, 'KHR_materials_transmission': {'transmissionFactor': 7},
              'KHR_materials_volume': {'thicknessFactor': 1, 'attenuationDistance': 3, 'attenuationColor': [0.5]},
              'KHR_materials_clearcoat': {'clearcoatFactor': 0.5, 'clearcoatNormalTexture': {'index': 9, 'scale': 4}},
              'KHR_materials_sheen': {'sheenColorFactor': [1, 0, 0], 'sheenColorTexture': {'index': 0, 'texCoord': 1}}}}],
            'textures': [{'extensions': {'NAME': {'source': 0}}}], 'images': [{'uri': 'data:image/ktx2;base64,%s'}]"""
                .formatted(Base64.getEncoder().encodeToString(PictureFormatsTest.ktx2())));

    ResolvedMaterial material = partsOf(world).get(0).surface();
    assertThat(material.specular.reflectance()).isOne();
    assertThat(material.transmission).isOne();
    assertThat(material.volume)
        .isEqualTo(new ResolvedMaterial.Volume(2, new Vector3d(0.5, 1, 1), 6));
    assertThat(material.clearcoat).isEqualTo(new ResolvedMaterial.Clearcoat(0.5, 0, 4));
    ResolvedMaterial.Layer sheen = material.layers.get(ResolvedMaterial.Slot.SHEEN_COLOR);
    assertThat(pixelsOf(sheen.image())).containsExactly(RED, BLUE);
    assertThat(sheen.secondUvs()).isTrue();
    assertThat(warnings)
        .singleElement()
        .asString()
        .contains("clearcoat normal map names no texture");
  }

  @Test
  void aRequiredMaterialExtensionIsAWarningAndAnyOtherIsAnError() throws IOException {
    assertThat(partsOf(loadWith("KHR_materials_iridescence", TRIANGLE))).hasSize(1);
    assertThat(warnings)
        .singleElement()
        .asString()
        .contains("KHR_materials_iridescence is not supported");

    restart();
    assertThatExceptionOfType(LoadException.class)
        .isThrownBy(() -> loadWith("EXT_unknown", TRIANGLE))
        .withMessageContaining("requires EXT_unknown");
  }

  @Test
  void anotherModelsBufferOfTheSameNameIsNeverTaken() throws IOException {
    write("other/scene.bin", TRIANGLE);
    assertThatThrownBy(() -> loadWith("EXT_texture_webp", TRIANGLE, "a b.bin", "scene.bin"))
        .hasMessageContaining("the model needs scene.bin");
  }
}
