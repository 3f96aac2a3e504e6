package dev.trunnion.gltf.internal;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.AccessorSparseIndices;
import de.javagl.jgltf.impl.v2.AccessorSparseValues;
import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.AnimationChannelTarget;
import de.javagl.jgltf.impl.v2.AnimationSampler;
import de.javagl.jgltf.impl.v2.Asset;
import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.Camera;
import de.javagl.jgltf.impl.v2.CameraOrthographic;
import de.javagl.jgltf.impl.v2.CameraPerspective;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.GlTFChildOfRootProperty;
import de.javagl.jgltf.impl.v2.GlTFProperty;
import de.javagl.jgltf.impl.v2.Image;
import de.javagl.jgltf.impl.v2.Material;
import de.javagl.jgltf.impl.v2.MaterialNormalTextureInfo;
import de.javagl.jgltf.impl.v2.MaterialOcclusionTextureInfo;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Sampler;
import de.javagl.jgltf.impl.v2.Scene;
import de.javagl.jgltf.impl.v2.Skin;
import de.javagl.jgltf.impl.v2.Texture;
import de.javagl.jgltf.impl.v2.TextureInfo;
import java.io.IOException;
import java.util.Map;

/** Reads what the engine uses of glTF's JSON into jgltf's classes, whose setters validate it. */
final class GltfJson {
  private GltfJson() {}

  static GlTF read(byte[] text, int start, int length) throws IOException {
    GlTF json =
        JsonFields.parse(text, start, length) instanceof Map<?, ?> map ? root(map) : new GlTF();
    String version = json.getAsset() == null ? null : json.getAsset().getVersion();
    if (version == null || !version.matches("2(\\D.*)?")) {
      throw new IOException("it does not say that it is version 2");
    }
    return json;
  }

  private static GlTF root(Object json) {
    return fields(json, new GlTF())
        .field("asset", GltfJson::asset, GlTF::setAsset)
        .list("extensionsUsed", JsonFields::toText, GlTF::setExtensionsUsed)
        .list("extensionsRequired", JsonFields::toText, GlTF::setExtensionsRequired)
        .list("buffers", GltfJson::buffer, GlTF::setBuffers)
        .list("bufferViews", GltfJson::bufferView, GlTF::setBufferViews)
        .list("accessors", GltfJson::accessor, GlTF::setAccessors)
        .list("images", GltfJson::image, GlTF::setImages)
        .list("samplers", GltfJson::sampler, GlTF::setSamplers)
        .list("textures", GltfJson::texture, GlTF::setTextures)
        .list("materials", GltfJson::material, GlTF::setMaterials)
        .list("meshes", GltfJson::mesh, GlTF::setMeshes)
        .list("cameras", GltfJson::camera, GlTF::setCameras)
        .list("nodes", GltfJson::node, GlTF::setNodes)
        .list("scenes", GltfJson::scene, GlTF::setScenes)
        .integer("scene", GlTF::setScene)
        .list("skins", GltfJson::skin, GlTF::setSkins)
        .list("animations", GltfJson::animation, GlTF::setAnimations)
        .target;
  }

  private static Asset asset(Object json) {
    return fields(json, new Asset())
        .text("version", Asset::setVersion)
        .text("minVersion", Asset::setMinVersion)
        .target;
  }

  private static Buffer buffer(Object json) {
    return fields(json, new Buffer())
        .text("uri", Buffer::setUri)
        .integer("byteLength", Buffer::setByteLength)
        .target;
  }

  private static BufferView bufferView(Object json) {
    return fields(json, new BufferView())
        .integer("buffer", BufferView::setBuffer)
        .integer("byteOffset", BufferView::setByteOffset)
        .integer("byteLength", BufferView::setByteLength)
        .integer("byteStride", BufferView::setByteStride)
        .target;
  }

  private static Accessor accessor(Object json) {
    return fields(json, new Accessor())
        .integer("bufferView", Accessor::setBufferView)
        .integer("byteOffset", Accessor::setByteOffset)
        .integer("componentType", Accessor::setComponentType)
        .flag("normalized", Accessor::setNormalized)
        .integer("count", Accessor::setCount)
        .text("type", Accessor::setType)
        .field("sparse", GltfJson::sparse, Accessor::setSparse)
        .target;
  }

  private static AccessorSparse sparse(Object json) {
    return fields(json, new AccessorSparse())
        .integer("count", AccessorSparse::setCount)
        .field("indices", GltfJson::sparseIndices, AccessorSparse::setIndices)
        .field("values", GltfJson::sparseValues, AccessorSparse::setValues)
        .target;
  }

  private static AccessorSparseIndices sparseIndices(Object json) {
    return fields(json, new AccessorSparseIndices())
        .integer("bufferView", AccessorSparseIndices::setBufferView)
        .integer("byteOffset", AccessorSparseIndices::setByteOffset)
        .integer("componentType", AccessorSparseIndices::setComponentType)
        .target;
  }

  private static AccessorSparseValues sparseValues(Object json) {
    return fields(json, new AccessorSparseValues())
        .integer("bufferView", AccessorSparseValues::setBufferView)
        .integer("byteOffset", AccessorSparseValues::setByteOffset)
        .target;
  }

  private static Image image(Object json) {
    return named(json, new Image())
        .text("uri", Image::setUri)
        .integer("bufferView", Image::setBufferView)
        .target;
  }

  private static Sampler sampler(Object json) {
    return fields(json, new Sampler())
        .integer("magFilter", Sampler::setMagFilter)
        .integer("minFilter", Sampler::setMinFilter)
        .integer("wrapS", Sampler::setWrapS)
        .integer("wrapT", Sampler::setWrapT)
        .target;
  }

  private static Texture texture(Object json) {
    return named(json, new Texture())
        .integer("sampler", Texture::setSampler)
        .integer("source", Texture::setSource)
        .target;
  }

  private static Material material(Object json) {
    return named(json, new Material())
        .field("pbrMetallicRoughness", GltfJson::pbr, Material::setPbrMetallicRoughness)
        .field("normalTexture", GltfJson::normalMap, Material::setNormalTexture)
        .field("occlusionTexture", GltfJson::occlusionMap, Material::setOcclusionTexture)
        .field("emissiveTexture", GltfJson::map, Material::setEmissiveTexture)
        .vector("emissiveFactor", Material::setEmissiveFactor)
        .text("alphaMode", Material::setAlphaMode)
        .number("alphaCutoff", Material::setAlphaCutoff)
        .flag("doubleSided", Material::setDoubleSided)
        .target;
  }

  private static MaterialPbrMetallicRoughness pbr(Object json) {
    return fields(json, new MaterialPbrMetallicRoughness())
        .vector("baseColorFactor", MaterialPbrMetallicRoughness::setBaseColorFactor)
        .field("baseColorTexture", GltfJson::map, MaterialPbrMetallicRoughness::setBaseColorTexture)
        .number("metallicFactor", MaterialPbrMetallicRoughness::setMetallicFactor)
        .number("roughnessFactor", MaterialPbrMetallicRoughness::setRoughnessFactor)
        .field(
            "metallicRoughnessTexture",
            GltfJson::map,
            MaterialPbrMetallicRoughness::setMetallicRoughnessTexture)
        .target;
  }

  static TextureInfo map(Object json) {
    return textureInfo(json, new TextureInfo()).target;
  }

  private static MaterialNormalTextureInfo normalMap(Object json) {
    return textureInfo(json, new MaterialNormalTextureInfo())
        .number("scale", MaterialNormalTextureInfo::setScale)
        .target;
  }

  private static MaterialOcclusionTextureInfo occlusionMap(Object json) {
    return textureInfo(json, new MaterialOcclusionTextureInfo())
        .number("strength", MaterialOcclusionTextureInfo::setStrength)
        .target;
  }

  private static Mesh mesh(Object json) {
    return named(json, new Mesh())
        .list("primitives", GltfJson::primitive, Mesh::setPrimitives)
        .list("weights", JsonFields::toFloat, Mesh::setWeights)
        .target;
  }

  private static MeshPrimitive primitive(Object json) {
    return fields(json, new MeshPrimitive())
        .field("attributes", GltfJson::attributes, MeshPrimitive::setAttributes)
        .integer("indices", MeshPrimitive::setIndices)
        .integer("material", MeshPrimitive::setMaterial)
        .integer("mode", MeshPrimitive::setMode)
        .list("targets", GltfJson::attributes, MeshPrimitive::setTargets)
        .target;
  }

  private static Camera camera(Object json) {
    return fields(json, new Camera())
        .field("perspective", GltfJson::perspective, Camera::setPerspective)
        .field("orthographic", GltfJson::orthographic, Camera::setOrthographic)
        .target;
  }

  private static CameraPerspective perspective(Object json) {
    return fields(json, new CameraPerspective())
        .number("yfov", CameraPerspective::setYfov)
        .number("znear", CameraPerspective::setZnear)
        .number("zfar", CameraPerspective::setZfar)
        .target;
  }

  private static CameraOrthographic orthographic(Object json) {
    return fields(json, new CameraOrthographic())
        .number("ymag", CameraOrthographic::setYmag)
        .number("znear", CameraOrthographic::setZnear)
        .number("zfar", CameraOrthographic::setZfar)
        .target;
  }

  private static Node node(Object json) {
    return named(json, new Node())
        .list("children", JsonFields::toInt, Node::setChildren)
        .vector("matrix", Node::setMatrix)
        .vector("translation", Node::setTranslation)
        .vector("rotation", Node::setRotation)
        .vector("scale", Node::setScale)
        .integer("mesh", Node::setMesh)
        .integer("skin", Node::setSkin)
        .integer("camera", Node::setCamera)
        .list("weights", JsonFields::toFloat, Node::setWeights)
        .target;
  }

  private static Scene scene(Object json) {
    return fields(json, new Scene()).list("nodes", JsonFields::toInt, Scene::setNodes).target;
  }

  private static Skin skin(Object json) {
    return named(json, new Skin())
        .integer("inverseBindMatrices", Skin::setInverseBindMatrices)
        .list("joints", JsonFields::toInt, Skin::setJoints)
        .target;
  }

  private static Animation animation(Object json) {
    return named(json, new Animation())
        .list("channels", GltfJson::channel, Animation::setChannels)
        .list("samplers", GltfJson::curve, Animation::setSamplers)
        .target;
  }

  private static AnimationChannel channel(Object json) {
    return fields(json, new AnimationChannel())
        .integer("sampler", AnimationChannel::setSampler)
        .field("target", GltfJson::channelTarget, AnimationChannel::setTarget)
        .target;
  }

  private static AnimationChannelTarget channelTarget(Object json) {
    return fields(json, new AnimationChannelTarget())
        .integer("node", AnimationChannelTarget::setNode)
        .text("path", AnimationChannelTarget::setPath)
        .target;
  }

  private static AnimationSampler curve(Object json) {
    return fields(json, new AnimationSampler())
        .integer("input", AnimationSampler::setInput)
        .integer("output", AnimationSampler::setOutput)
        .text("interpolation", AnimationSampler::setInterpolation)
        .target;
  }

  private static Map<String, Integer> attributes(Object json) {
    return JsonFields.mapOf(json, JsonFields::toInt);
  }

  private static <T extends TextureInfo> JsonFields<T> textureInfo(Object json, T info) {
    return fields(json, info)
        .integer("index", TextureInfo::setIndex)
        .integer("texCoord", TextureInfo::setTexCoord);
  }

  private static <T extends GlTFChildOfRootProperty> JsonFields<T> named(Object json, T object) {
    return fields(json, object).text("name", GlTFChildOfRootProperty::setName);
  }

  private static <T extends GlTFProperty> JsonFields<T> fields(Object json, T object) {
    return new JsonFields<>(json, object)
        .field(
            "extensions", all -> JsonFields.mapOf(all, plain -> plain), GlTFProperty::setExtensions)
        .field("extras", plain -> plain, GlTFProperty::setExtras);
  }
}
