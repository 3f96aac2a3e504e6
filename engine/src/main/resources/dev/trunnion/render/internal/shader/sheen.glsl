// KHR_materials_sheen: fibres that stand up from cloth, and catch the light at grazing angles.
// It is Conty and Kulla's "Charlie" BRDF, layered by albedo scaling.

uniform vec4 engine_materialSheen;  // The colour and the roughness.
uniform sampler2D engine_sheenColorMap;
uniform sampler2D engine_sheenRoughnessMap;

// The fit of the albedo holds from here up.
const float engine_MIN_SHEEN_ROUGHNESS = 0.15;

struct engine_Sheen {
  vec3 color;
  float alpha;
  float facing;
  float masking;  // Smith's lambda towards the eye.
  vec3 albedo;
} engine_sheen;

// The numbers are Conty and Kulla's fit.
float engine_sheenLogLambda(float cosine, float alpha) {
  float smoothness = (1.0 - alpha) * (1.0 - alpha);
  vec4 fit = mix(vec4(21.5473, 3.82987, 0.19823, -1.97760), vec4(25.3245, 3.32435, 0.16801, -1.27393), smoothness);
  return fit.x / (1.0 + fit.y * pow(max(cosine, 1e-6), fit.z)) + fit.w * cosine + mix(-4.32054, -4.85967, smoothness);
}

float engine_sheenLambda(float cosine, float alpha) {
  float nearer = engine_sheenLogLambda(min(cosine, 1.0 - cosine), alpha);
  return exp(cosine < 0.5 ? nearer : 2.0 * engine_sheenLogLambda(0.5, alpha) - nearer);
}

// A least-squares fit to the integral of this BRDF, within 0.05. A table would take one of the 16 samplers.
float engine_sheenAlbedo(float roughness, float facing) {
  const mat3 FIT = mat3(-0.8434, 0.7865, 0.2556, -0.359, -0.5246, -0.6296, 2.5361, -1.3333, -1.7055);
  return min(exp(dot(vec3(1.0, roughness, 1.0 / roughness), FIT * vec3(1.0, sqrt(facing), facing * facing))), 1.0);
}

void engine_readSheen() {
  engine_sheen.color = engine_materialSheen.rgb;
  float roughness = engine_materialSheen.a;
#ifdef SHEEN_COLOR_MAP
  engine_sheen.color *= engine_readMap(engine_sheenColorMap, 7).rgb;
#endif
#ifdef SHEEN_ROUGHNESS_MAP
  roughness *= engine_readMap(engine_sheenRoughnessMap, 13).a;
#endif
  roughness = max(roughness, engine_MIN_SHEEN_ROUGHNESS);
  engine_sheen.alpha = roughness * roughness;
}

// Apart from the reading, since a custom shader may change the normal in between.
void engine_prepareSheen(float facing) {
  engine_sheen.facing = max(facing, 0.05);
  engine_sheen.masking = engine_sheenLambda(engine_sheen.facing, engine_sheen.alpha);
  engine_sheen.albedo = engine_sheen.color * engine_sheenAlbedo(sqrt(engine_sheen.alpha), engine_sheen.facing);
}

vec3 engine_underSheen(vec3 below) {
  return below * (1.0 - engine_max3(engine_sheen.albedo));
}

vec3 engine_sheenOverDirect(vec3 below, engine_Shading s, vec3 toLight) {
  float nl = clamp(dot(s.normal, toLight), 0.0, 1.0);
  float nh = dot(s.normal, normalize(toLight + s.toEye));
  float distribution = (1.0 + 0.5 / engine_sheen.alpha) * pow(max(1.0 - nh * nh, 1e-6), 0.5 / engine_sheen.alpha);
  float shadowing = 1.0 / (1.0 + engine_sheen.masking + engine_sheenLambda(nl, engine_sheen.alpha));
  // The light's cosine cancels out, and the edge of the lit side would be a hard line.
  float terminator = smoothstep(0.0, 0.1, nl);
  return engine_underSheen(below) + engine_sheen.color * (terminator * distribution * shadowing / (4.0 * engine_sheen.facing));
}

// The lobe is so wide that the irradiance stands for what it gathers.
vec3 engine_sheenOverIndirect(vec3 below, engine_Indirect around) {
  return engine_underSheen(below) + engine_sheen.albedo * around.irradiance;
}
