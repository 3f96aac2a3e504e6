// Indirect light: all that reaches a surface other than straight from a light.

uniform samplerCube engine_skyLightMap;

struct engine_Indirect {
  vec3 position;
  vec3 irradiance;  // Over pi, so that it is what a white matt surface shows.
  float visibility; // The share of reflections that nothing nearby hides.
};

vec3 engine_skyLight(vec3 direction, float roughness) {
  vec3 light = textureLod(engine_skyLightMap, engine_toSkySpace(direction), roughness * engine_distances.y).rgb;
  return light * engine_ambient.w + engine_ambient.rgb;
}

engine_Indirect engine_indirectAt(vec3 position, vec3 faceNormal, vec3 normal, vec3 toEye) {
  return engine_Indirect(position, engine_skyLight(normal, 1.0), 1.0);
}

// What a surface of some roughness mirrors from a direction.
vec3 engine_reflection(engine_Indirect around, vec3 direction, float roughness) {
  return around.visibility * engine_skyLight(direction, roughness);
}
