// KHR_materials_clearcoat: a thin, clear dielectric over all else, with its own roughness and normal.

uniform vec4 engine_materialClearcoat;  // The strength, the roughness, the normal map's scale.
uniform sampler2D engine_clearcoatMap;
uniform sampler2D engine_clearcoatRoughnessMap;
uniform sampler2D engine_clearcoatNormalMap;

struct engine_Clearcoat {
  float strength;
  float roughness;
  float alphaSquared;
  vec3 normal;
  float albedo;  // What it reflects towards the eye, and so keeps from the layers below.
} engine_clearcoat;

void engine_readClearcoat(vec3 faceNormal, vec3 toEye, float normalVariation) {
  float strength = engine_materialClearcoat.x;
  float roughness = engine_materialClearcoat.y;
  vec3 normal = faceNormal;
#ifdef CLEARCOAT_MAP
  strength *= engine_readMap(engine_clearcoatMap, 8).r;
#endif
#ifdef CLEARCOAT_ROUGHNESS_MAP
  roughness *= engine_readMap(engine_clearcoatRoughnessMap, 12).g;
#endif
#if defined(CLEARCOAT_NORMAL_MAP) && defined(TANGENTS)
  normal = engine_mappedNormal(engine_readMap(engine_clearcoatNormalMap, 9).xyz, engine_materialClearcoat.z, normal);
#endif
  roughness = max(roughness, engine_MIN_ROUGHNESS);
  vec2 environmentBrdf = engine_environmentBrdf(roughness, clamp(dot(normal, toEye), 0.0, 1.0));
  float albedo = strength * engine_specularAlbedo(vec3(engine_DIELECTRIC_REFLECTANCE), 1.0, environmentBrdf).x;
  engine_clearcoat = engine_Clearcoat(strength, roughness, engine_alphaSquared(roughness, normalVariation), normal, albedo);
}

vec3 engine_clearcoatOverDirect(vec3 below, vec3 toEye, vec3 toLight) {
  float fresnel = mix(engine_DIELECTRIC_REFLECTANCE, 1.0, engine_schlick(toEye, toLight));
  float lobe = engine_ggx(engine_clearcoat.normal, toEye, toLight, engine_clearcoat.alphaSquared);
  return below * (1.0 - engine_clearcoat.albedo)
      + engine_clearcoat.strength * fresnel * lobe * max(dot(engine_clearcoat.normal, toLight), 0.0);
}

vec3 engine_clearcoatOverIndirect(vec3 below, vec3 toEye, engine_Indirect around) {
  vec3 bounce = engine_dominantDirection(engine_clearcoat.normal, toEye, engine_clearcoat.roughness);
  return mix(below, engine_reflection(around, bounce, engine_clearcoat.roughness), engine_clearcoat.albedo);
}
