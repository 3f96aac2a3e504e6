package dev.trunnion.render.internal.scene;

import dev.trunnion.asset.LoadException;
import dev.trunnion.gpu.internal.DataTexture;
import dev.trunnion.gpu.internal.GpuMesh;
import dev.trunnion.gpu.internal.GpuTexture;
import dev.trunnion.gpu.internal.Mipmaps;
import dev.trunnion.gpu.internal.Primitive;
import dev.trunnion.gpu.internal.Program;
import dev.trunnion.gpu.internal.RenderState;
import dev.trunnion.gpu.internal.SamplerState;
import dev.trunnion.model.Material;
import dev.trunnion.model.internal.EncodedImage;
import dev.trunnion.model.internal.Geometry;
import dev.trunnion.model.internal.Geometry.Attribute;
import dev.trunnion.model.internal.ResolvedMaterial;
import dev.trunnion.render.internal.shader.CustomShader;
import dev.trunnion.render.internal.shader.LitPrograms;
import dev.trunnion.render.internal.shader.ShaderVariantCache.Feature;
import dev.trunnion.render.internal.shader.Shaders;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.joml.Matrix3x2dc;
import org.joml.Vector3dc;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/**
 * A submesh that is ready to draw: its GPU mesh, textures, material uniforms and shader variant.
 */
public final class DrawablePart {
  /** Which parts a draw list draws, and how. */
  public enum Mode {
    OPAQUE,
    BLENDED,
    /** All that have triangles, into a depth map. */
    DEPTH,
    /** The opaque ones that have triangles, into a depth pre-pass. */
    OPAQUE_DEPTH
  }

  private record Binding(int unit, GpuTexture texture, SamplerState sampler) {}

  /** Less opaque than this, a blended surface casts no shadow. */
  private static final double BLENDED_SHADOW_CUTOFF = 0.5;

  public final boolean isBlended;

  /** Whether its shadow can change with time alone, as when a custom shader animates its alpha. */
  final boolean hasAnimatedShadow;

  private final GpuAssets gpu;
  private final ResolvedMaterial material;
  private final @Nullable CustomShader shader;
  public final int triangles;
  private final Set<Feature> features = EnumSet.noneOf(Feature.class);
  private final List<Binding> bindings = new ArrayList<>();
  private final float[] uvTransforms = new float[ResolvedMaterial.Slot.values().length * 8];
  public final GpuMesh mesh;
  private final @Nullable DataTexture morphs;
  private final int morphTexels;
  private final int vertexCount;
  private final LitPrograms programs;
  private @Nullable Program depthProgram;

  /** Uploads what is not there yet, or throws a {@link LoadException}. */
  DrawablePart(
      Geometry geometry, ResolvedMaterial material, ResolvedRenderAssets resolved, GpuAssets gpu) {
    this.gpu = gpu;
    this.material = material;
    shader = resolved.shader;
    triangles = geometry.triangleCount();
    isBlended = material.alphaMode == Material.AlphaMode.BLEND;
    hasAnimatedShadow = shader != null && material.alphaMode != Material.AlphaMode.OPAQUE;
    GpuAssets.MeshUse meshUse = useOf(geometry, material);
    boolean hasNormalMap = meshUse.tangentUvs() != null;
    mesh = gpu.mesh(meshUse);
    morphs = geometry.morphs.length > 0 ? gpu.morphs(geometry) : null;
    morphTexels = geometry.morphStride / 4;
    vertexCount = geometry.vertexCount();
    addIf(morphs != null, Feature.MORPHED);
    addIf(geometry.get(Attribute.JOINTS) != null, Feature.SKINNED);
    addIf(geometry.primitive == Primitive.POINTS, Feature.POINTS);
    addIf(hasNormalMap, Feature.TANGENTS);
    addIf(hasNormalMap || geometry.get(Attribute.NORMAL) != null, Feature.NORMALS);
    addIf(geometry.get(Attribute.COLOR) != null, Feature.COLORS);
    addIf(material.alphaMode == Material.AlphaMode.MASK, Feature.MASKED);
    addIf(isBlended, Feature.BLENDED);
    addIf(material.unlit || (triangles == 0 && !features.contains(Feature.NORMALS)), Feature.UNLIT);
    addIf(resolved.isSprite, Feature.SPRITE);
    addIf(resolved.isBillboard, Feature.BILLBOARD);
    addIf(shader != null, Feature.CUSTOM);

    material.layers.forEach(this::addLayer);
    for (int i = 0; i < resolved.shaderTextures.size(); i++) {
      ResolvedMaterial.Layer layer = resolved.shaderTextures.get(i);
      bindings.add(
          new Binding(
              Shaders.FIRST_CUSTOM_UNIT + i,
              gpu.texture(layer.image(), EncodedImage.Use.DATA),
              layer.sampler()));
    }
    // A fault in a material's own shader must show now, while a placeholder can still be drawn
    // instead.
    programs = new LitPrograms(gpu.programs, features, shader);
    if (shader != null) {
      programs.current();
    }
  }

  /** Returns the mesh that a material needs: with tangents, if it has a normal map to apply. */
  static GpuAssets.MeshUse useOf(Geometry geometry, ResolvedMaterial material) {
    ResolvedMaterial.Layer normalMap = material.layers.get(ResolvedMaterial.Slot.NORMAL);
    Attribute uvs = normalMap != null && normalMap.secondUvs() ? Attribute.SECOND_UV : Attribute.UV;
    boolean applies =
        normalMap != null && geometry.triangleCount() > 0 && geometry.get(uvs) != null;
    return new GpuAssets.MeshUse(geometry, applies ? uvs : null);
  }

  static EncodedImage.Use useOf(ResolvedMaterial.Slot slot, ResolvedMaterial material) {
    return switch (slot) {
      case COLOR ->
          material.alphaMode == Material.AlphaMode.OPAQUE
              ? EncodedImage.Use.COLOR
              : EncodedImage.Use.COLOR_AND_ALPHA;
      case EMISSIVE -> EncodedImage.Use.COLOR;
      default -> EncodedImage.Use.DATA;
    };
  }

  /** Compiles the shader variants that the first draw would. */
  void compilePrograms(boolean castsShadows) {
    programs.current();
    if (castsShadows && triangles > 0 && depthProgram == null) {
      depthProgram = buildDepthProgram();
    }
  }

  /** Sets the state, program and textures for a mode, or returns false if it is not drawn in it. */
  public boolean bindFor(Mode mode, boolean mirrored) {
    if (mode == Mode.OPAQUE_DEPTH) {
      return !isBlended && bindFor(Mode.DEPTH, mirrored);
    } else if (mode == Mode.DEPTH ? triangles == 0 : isBlended != (mode == Mode.BLENDED)) {
      return false;
    } else if (mode == Mode.DEPTH) {
      depthProgram = depthProgram != null ? depthProgram : buildDepthProgram();
      bind(depthProgram, isBlended ? BLENDED_SHADOW_CUTOFF : material.alphaCutoff);
    } else {
      RenderState blend =
          features.contains(Feature.UNLIT) ? RenderState.BLENDED_UNLIT : RenderState.BLENDED;
      (isBlended ? blend : RenderState.OPAQUE).apply();
      bind(programs.current(), material.alphaCutoff);
    }
    // Also in a shadow map: a face that could not be seen from the light casts no shadow.
    RenderState.setFaceCulling(material.doubleSided, mirrored);
    return true;
  }

  void collectGpuResources(Set<Object> used) {
    Collections.addAll(used, mesh, morphs, shader);
    bindings.forEach(binding -> used.add(binding.texture()));
  }

  private Program buildDepthProgram() {
    if (material.alphaMode == Material.AlphaMode.OPAQUE) {
      Set<Feature> shaping = EnumSet.of(Feature.SKINNED, Feature.MORPHED, Feature.BILLBOARD);
      shaping.retainAll(features);
      shaping.add(Feature.DEPTH_ONLY);
      return gpu.programs.get(shaping, null);
    }
    Set<Feature> cutOut = EnumSet.of(Feature.DEPTH_ONLY, Feature.MASKED);
    cutOut.addAll(features);
    return gpu.programs.get(cutOut, shader);
  }

  private void bind(Program chosen, double alphaCutoff) {
    chosen.use();
    if (morphs != null) {
      morphs.bind(Shaders.MORPHS_UNIT);
      chosen.set("engine_morphVertices", vertexCount);
      chosen.set("engine_morphTexels", morphTexels);
    }
    for (int i = 0; i < bindings.size(); i++) {
      Binding binding = bindings.get(i);
      binding.texture().bind(binding.unit());
      gpu.samplers.bind(binding.unit(), binding.sampler());
    }
    Vector4dc color = material.color;
    Vector3dc emissive = material.emissive;
    chosen.set("engine_materialColor", color.x(), color.y(), color.z(), color.w());
    chosen.set("engine_materialEmissive", emissive.x(), emissive.y(), emissive.z(), 0);
    chosen.set(
        "engine_materialMetallicRoughness",
        material.metallic,
        material.roughness,
        material.overridesMetallicRoughness ? 1 : 0,
        0);
    chosen.set(
        "engine_materialFactors",
        material.normalScale,
        material.occlusionStrength,
        alphaCutoff,
        bindings.isEmpty() || bindings.get(0).sampler().mipmaps() != Mipmaps.NONE ? 1 : 0);
    chosen.setVec4Array("engine_uvTransforms", uvTransforms);
  }

  @SuppressWarnings("EnumOrdinal") // The slots are declared in the order of their texture units.
  private void addLayer(ResolvedMaterial.Slot slot, ResolvedMaterial.Layer layer) {
    EncodedImage.Use use = useOf(slot, material);
    bindings.add(new Binding(slot.ordinal(), gpu.texture(layer.image(), use), layer.sampler()));
    features.add(Feature.valueOf(slot + "_MAP"));
    addIf(layer.secondUvs(), Feature.SECOND_UVS);
    Matrix3x2dc m = layer.transform();
    double[] rows = {
      m.m00(), m.m10(), m.m20(), layer.secondUvs() ? 1 : 0, m.m01(), m.m11(), m.m21(), 0
    };
    for (int i = 0; i < rows.length; i++) {
      uvTransforms[slot.ordinal() * rows.length + i] = (float) rows[i];
    }
  }

  private void addIf(boolean condition, Feature feature) {
    if (condition) {
      features.add(feature);
    }
  }
}
