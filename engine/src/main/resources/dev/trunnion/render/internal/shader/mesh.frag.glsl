#ifdef EMULATED_DEPTH_CLAMP
in vec2 engine_vClipDepth;
#endif

void engine_clampDepth() {
#ifdef EMULATED_DEPTH_CLAMP
  gl_FragDepth = clamp(0.5 + 0.5 * engine_vClipDepth.x / engine_vClipDepth.y, 0.0, 1.0);
#endif
}

#if defined(DEPTH_ONLY) && !defined(MASKED)
void main() {
  engine_clampDepth();
}
#else

uniform sampler2D engine_colorMap;
uniform sampler2D engine_metallicRoughnessMap;
uniform sampler2D engine_normalMap;
uniform sampler2D engine_occlusionMap;
uniform sampler2D engine_emissiveMap;
uniform sampler2D engine_paramRows;

uniform vec4 engine_materialColor;
uniform vec4 engine_materialEmissive;
uniform vec4 engine_materialMetallicRoughness;   // Metallic, roughness, and 1 if these count instead of the instance's.

out vec4 engine_fragment;

void engine_customise(inout Surface s);

vec4 engine_param(int index) {
  return engine_fetch(engine_paramRows, 8 * engine_vParamRow + index);
}

vec3 engine_faceNormal() {
#ifdef NORMALS
  vec3 normal = gl_FrontFacing ? engine_vNormal : -engine_vNormal;
#else
  vec3 across = dFdx(engine_vPosition);
  vec3 up = dFdy(engine_vPosition);
  vec3 normal = cross(normalize(across), normalize(up));
#endif
  return dot(normal, normal) > 1e-12 ? normalize(normal) : -engine_viewAxis.xyz;
}

Surface engine_readSurface(vec3 normal) {
  vec4 base = engine_vColor * engine_materialColor;
  vec2 finish = mix(vec2(engine_vMappedEmissive.w, engine_vEmissive.w), engine_materialMetallicRoughness.xy, engine_materialMetallicRoughness.z);
  vec3 glow = engine_materialEmissive.rgb + engine_vMappedEmissive.rgb;
  float occlusion = 1.0;
#ifdef COLOR_MAP
  vec4 texel = engine_readMap(engine_colorMap, 0);
#if defined(MASKED) || defined(BLENDED)
  texel.rgb /= max(texel.a, 1e-3);
#endif
  base *= texel;
#endif
#ifdef METALLIC_ROUGHNESS_MAP
  finish *= engine_readMap(engine_metallicRoughnessMap, 1).bg;
#endif
#if defined(NORMAL_MAP) && defined(TANGENTS)
  normal = engine_mappedNormal(engine_readMap(engine_normalMap, 2).xyz, engine_materialFactors.x, normal);
#endif
#ifdef OCCLUSION_MAP
  occlusion = mix(1.0, engine_readMap(engine_occlusionMap, 3).r, engine_materialFactors.y);
#endif
#ifdef EMISSIVE_MAP
  glow *= engine_readMap(engine_emissiveMap, 4).rgb;
#endif
  vec3 toEye = engine_viewAxis.w > 0.0 ? -engine_viewAxis.xyz : normalize(-engine_vPosition);
  return Surface(
      engine_vUvs.xy, engine_vPosition + engine_eyeHigh.xyz, engine_vLocalPosition, toEye, engine_eyeHigh.w,
      base.rgb, base.a, normal, finish.x, finish.y, occlusion, glow + engine_vEmissive.rgb);
}

void engine_readExtensions(Surface s, vec3 faceNormal, float normalVariation) {
#ifdef SPECULAR
  engine_readSpecular();
#endif
#ifdef TRANSMISSION
  engine_readTransmission();
#endif
#ifdef SHEEN
  engine_readSheen();
#endif
#ifdef CLEARCOAT
  engine_readClearcoat(faceNormal, s.toEye, normalVariation);
#endif
}

#ifndef DEPTH_ONLY
// The surface as it reaches the eye. Alpha is how far it is tone mapped.
vec4 engine_radiance(Surface s, vec3 faceNormal, float normalVariation) {
  vec3 transmitted = vec3(0.0);
#ifdef UNLIT
  vec4 light = vec4(s.color + s.emissive, 0.0);
#else
  vec3 reflected = engine_shade(s, engine_vPosition, faceNormal, normalVariation);
#ifdef TRANSMISSION
  transmitted = engine_transmission.tint;
#endif
#ifdef SHEEN
  transmitted = engine_underSheen(transmitted);
#endif
#ifdef CLEARCOAT
  transmitted *= 1.0 - engine_clearcoat.albedo;
  s.emissive *= 1.0 - engine_clearcoat.albedo;
#endif
  vec4 light = vec4(reflected + s.emissive * engine_skyParams.w, 1.0);
#endif
  if (engine_fogColor.w > 0.0) {
    float metres = engine_viewAxis.w > 0.0 ? dot(engine_vPosition, engine_viewAxis.xyz) : length(engine_vPosition);
    // Fog is tone mapped if the sky is, so that what vanishes in it meets the sky's own colour.
    // What is transmitted has its fog already.
    vec4 fog = vec4(engine_fogColor.rgb * (1.0 - transmitted), engine_skyParams.x < 2.0 ? 1.0 : 0.0);
    light = mix(light, fog, engine_fogAt(metres));
  }
#ifdef TRANSMISSION
  light = engine_withRefracted(light, engine_refracted(s, engine_vPosition), transmitted);
#endif
  return light;
}
#endif

void main() {
  vec3 normal = engine_faceNormal();
  Surface s = engine_readSurface(normal);
  // Derivatives, and so mipmapped reads, are undefined after a discard.
  float normalVariation = max(length(dFdx(normal)), length(dFdy(normal)));
  engine_readExtensions(s, normal, normalVariation);
#ifdef CUSTOM
  engine_customise(s);
#endif
#ifdef MASKED
  if (s.alpha < engine_materialFactors.z) {
    discard;
  }
#endif

#ifdef DEPTH_ONLY
#ifdef TRANSMISSION
  if (engine_isClear(s)) {
    discard;
  }
#endif
  engine_clampDepth();
#else
  vec4 light = engine_radiance(s, normal, normalVariation);
#if defined(BLENDED) && defined(CLEAR_PANE)
  light *= clamp(s.alpha, 0.0, 1.0);
#elif defined(BLENDED)
  light.a = clamp(s.alpha, 0.0, 1.0);
#endif
  // One NaN would spread through the bloom over a large part of the picture.
  engine_fragment = any(isnan(light)) ? vec4(0.0) : clamp(light, 0.0, engine_MAX_RADIANCE);
#endif
}
#endif
