// The sky, in linear light. It is the background, and what surfaces are lit by and reflect.
const vec3 ZENITH = vec3(0.16, 0.36, 0.78);
const vec3 HORIZON = vec3(0.70, 0.78, 0.86);
const vec3 GROUND = vec3(0.25, 0.25, 0.26);

vec3 sky(vec3 direction) {
  float fade = 1.0 - exp(-4.0 * abs(direction.y));
  return mix(HORIZON, direction.y > 0.0 ? ZENITH : GROUND, fade);
}

// The light that reaches a matt surface. It is paler than the sky, as light that has bounced is.
vec3 skyLight(vec3 normal) {
  return mix(vec3(0.17, 0.15, 0.13), vec3(0.33, 0.39, 0.48), 0.5 + 0.5 * normal.y);
}
