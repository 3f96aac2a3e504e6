// Colours are linear. Those that light a surface have the exposure in them.
layout(std140) uniform engine_Atmosphere {
  vec4 engine_skyParams;  // The kind, 1 for conserveEnergy, the intensity, the exposure.
  vec4 engine_zenith;
  vec4 engine_horizon;
  vec4 engine_ground;
  vec4 engine_skyColor;
  vec4 engine_ambient;   // The even light, and the factor of the sky's.
  vec4 engine_fogColor;  // And the density.
  vec4 engine_distances; // Where the fog starts, the last level of the sky's light, and its turn's cosine and sine.
};

const int engine_MAX_DIRECTIONAL_LIGHTS = 8;

// Two to a light: the way it shines, and its colour times its intensity.
layout(std140) uniform engine_DirectionalLights {
  vec4 engine_directionalCount;
  vec4 engine_directionalLights[2 * engine_MAX_DIRECTIONAL_LIGHTS];
};

const float engine_PI = 3.14159265;

// Half floats end at 65,504, and one very bright sample would outweigh all others of its pixel.
const float engine_MAX_RADIANCE = 64.0;

// A turning sky is looked at differently, and not made again.
vec3 engine_toSkySpace(vec3 direction) {
  return vec3(
      engine_distances.z * direction.x - engine_distances.w * direction.z,
      direction.y,
      engine_distances.z * direction.z + engine_distances.w * direction.x);
}

float engine_fogAt(float metres) {
  return 1.0 - exp(-engine_fogColor.w * max(metres - engine_distances.x, 0.0));
}
