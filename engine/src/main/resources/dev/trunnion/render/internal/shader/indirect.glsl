// Indirect light: all that reaches a surface other than straight from a light.

uniform samplerCube engine_skyLightMap;
uniform sampler2D engine_ambientOcclusion;

struct engine_Indirect {
  vec3 position;
  vec3 irradiance;  // Over pi, so that it is what a white matt surface shows.
  float visibility; // The share of reflections that nothing nearby hides.
};

vec3 engine_skyLight(vec3 direction, float roughness) {
  vec3 light = textureLod(engine_skyLightMap, engine_toSkySpace(direction), roughness * engine_distances.y).rgb;
  return light * engine_ambient.w + engine_ambient.rgb;
}

// The screen-space ambient occlusion is that of the opaque surfaces.
float engine_unoccluded() {
#if defined(AMBIENT_OCCLUSION) && !defined(BLENDED)
  return textureLod(engine_ambientOcclusion, gl_FragCoord.xy * engine_pixelSize.xy, 0.0).r;
#else
  return 1.0;
#endif
}

engine_Indirect engine_indirectAt(vec3 position, vec3 faceNormal, vec3 normal, vec3 toEye) {
  float unoccluded = engine_unoccluded();
  return engine_Indirect(position, unoccluded * engine_skyLight(normal, 1.0), unoccluded);
}

// What a surface of some roughness mirrors from a direction.
vec3 engine_reflection(engine_Indirect around, vec3 direction, float roughness) {
  return around.visibility * engine_skyLight(direction, roughness);
}
