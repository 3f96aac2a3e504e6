// The mesh shader's varyings, and the reading of a material's maps with them.

in vec3 engine_vPosition;
in vec3 engine_vLocalPosition;
in vec3 engine_vNormal;
in vec4 engine_vTangent;
in vec4 engine_vUvs;
centroid in vec4 engine_vColor;
flat in vec4 engine_vEmissive;        // And the roughness.
flat in vec4 engine_vMappedEmissive;  // What the emissive map multiplies, and the metallic.
flat in vec4 engine_vFrame;
flat in int engine_vParamRow;

uniform vec4 engine_materialFactors;  // The normal map's scale, the occlusion's strength, the alpha cutoff, 1 for mipmaps.

// Two rows of an affine matrix for each map, in the order of ResolvedMaterial.Slot. The first row's w is 1 for the
// second set of UVs.
uniform vec4 engine_uvTransforms[28];

vec4 engine_readMap(sampler2D map, int index) {
  vec3 uv = vec3(engine_vUvs.xy, 1.0);
#ifdef SECOND_UVS
  uv.xy = mix(uv.xy, engine_vUvs.zw, engine_uvTransforms[2 * index].w);
#endif
#ifdef SPRITE
  // Far enough inside the frame that its neighbours on the sheet never show at its edge: half a texel,
  // or where the sprite is shrunk and mipmaps blur it, more than a pixel.
  vec2 texel = 1.0 / vec2(textureSize(map, 0));
  vec2 pixel = fwidth(uv.xy);
  vec2 margin = min(max(0.5 * texel, 2.5 * (pixel - texel) * engine_materialFactors.w), 0.5 * abs(engine_vFrame.zw));
  vec2 far = engine_vFrame.xy + engine_vFrame.zw;
  // Rounding can cross the two limits, for which clamp is undefined.
  vec2 inside = min(max(uv.xy, min(engine_vFrame.xy, far) + margin), max(engine_vFrame.xy, far) - margin);
  return textureGrad(map, inside, dFdx(uv.xy), dFdy(uv.xy));
#else
  return texture(map, vec2(dot(engine_uvTransforms[2 * index].xyz, uv), dot(engine_uvTransforms[2 * index + 1].xyz, uv)));
#endif
}

// As MikkTSpace has it: from the interpolated vectors, before any is normalised.
vec3 engine_mappedNormal(vec3 texel, float scale, vec3 faceNormal) {
  vec3 slope = (texel * 2.0 - 1.0) * vec3(scale, scale, 1.0);
  vec3 bent = mat3(engine_vTangent.xyz, cross(engine_vNormal, engine_vTangent.xyz) * engine_vTangent.w, engine_vNormal) * slope;
  return dot(bent, bent) > 1e-12 ? normalize(gl_FrontFacing ? bent : -bent) : faceNormal;
}
