// The terms of the BRDF that every layer of a material shares. All are scaled by pi, so that a light of
// intensity 1 takes a facing white surface to 1.

const float engine_DIELECTRIC_REFLECTANCE = 0.04;
const float engine_MIN_ROUGHNESS = 0.045;

#if defined(SPECULAR) || defined(TRANSMISSION) || defined(CLEARCOAT) || defined(SHEEN)
#define engine_EXTENDED
#endif

// A point of a surface, with what is the same for all lights worked out.
struct engine_Shading {
  vec3 position;
  vec3 faceNormal;
  vec3 normal;
  vec3 toEye;
  vec3 diffuse;
  vec3 specular;      // The reflectance head-on (F0).
  float grazing;      // The reflectance edge-on (F90).
  vec3 multiScatter;  // Gives back what rough metal reflects only after several bounces.
  float alphaSquared;
};

float engine_max3(vec3 color) {
  return max(color.r, max(color.g, color.b));
}

// Specular anti-aliasing: the variation is how far the normal turns within a pixel. A smaller highlight would flicker.
float engine_alphaSquared(float roughness, float normalVariation) {
  return min(pow(roughness, 4.0) + min(0.3 * normalVariation * normalVariation, 0.1), 1.0);
}

// The GGX distribution times height-correlated Smith visibility.
float engine_ggx(vec3 normal, vec3 toEye, vec3 toLight, float a2) {
  float nl = max(dot(normal, toLight), 0.0);
  float nv = max(dot(normal, toEye), 1e-4);
  float nh = clamp(dot(normal, normalize(toLight + toEye)), 0.0, 1.0);
  float spread = nh * nh * (a2 - 1.0) + 1.0;
  float visibility = 0.5 / (nl * sqrt(mix(nv * nv, 1.0, a2)) + nv * sqrt(mix(nl * nl, 1.0, a2)));
  return visibility * a2 / (spread * spread);
}

// Schlick's Fresnel term: how far the reflectance is from F0 towards F90.
float engine_schlick(vec3 toEye, vec3 toLight) {
  float edge = clamp(1.0 - dot(toEye, normalize(toLight + toEye)), 0.0, 1.0);
  return edge * edge * edge * edge * edge;
}

// The split-sum environment BRDF, as the weights of F0 and F90.
// The numbers are Brian Karis's fit to that integral.
vec2 engine_environmentBrdf(float roughness, float facing) {
  vec4 fit = roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
  float rim = min(fit.x * fit.x, exp2(-9.28 * facing)) * fit.x + fit.y;
  return fit.zw + rim * vec2(-1.04, 1.04);
}

vec3 engine_multiScatter(vec3 specular, vec2 environmentBrdf) {
  return 1.0 + specular * (1.0 / (environmentBrdf.x + environmentBrdf.y) - 1.0);
}

// The directional albedo of a specular lobe: the share of an even light that it sends to the eye.
vec3 engine_specularAlbedo(vec3 specular, float grazing, vec2 environmentBrdf) {
  return (specular * environmentBrdf.x + grazing * environmentBrdf.y) * engine_multiScatter(specular, environmentBrdf);
}

// A rough surface mirrors what lies towards its normal, more than what lies in the exact bounce.
vec3 engine_dominantDirection(vec3 normal, vec3 toEye, float roughness) {
  return mix(reflect(-toEye, normal), normal, roughness * roughness);
}
