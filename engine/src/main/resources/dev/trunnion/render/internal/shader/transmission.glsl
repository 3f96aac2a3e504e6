// KHR_materials_transmission and KHR_materials_volume: screen-space refraction of what was drawn before.

uniform vec4 engine_materialTransmission;  // The transmission, the thickness in the mesh's units, 1 / IOR.
uniform vec4 engine_materialAbsorption;    // For each metre.
uniform sampler2D engine_transmissionMap;
uniform sampler2D engine_thicknessMap;
uniform sampler2D engine_refractedScene;

#ifdef VOLUME
in float engine_vThicknessScale;
#endif

// The blur at a roughness of 1 and an IOR of 1.5, as a share of the view's height.
const float engine_TRANSMISSION_BLUR = 0.15;

struct engine_Transmission {
  float share;      // Of the light that would otherwise be diffuse.
  float metres;     // The path through the volume.
  float alpha;      // GGX's, of the transmitted lobe.
  vec3 tint;        // What passes the base layer and the volume.
} engine_transmission;

void engine_readTransmission() {
  engine_transmission.share = engine_materialTransmission.x;
  engine_transmission.metres = 0.0;
#ifdef TRANSMISSION_MAP
  engine_transmission.share *= engine_readMap(engine_transmissionMap, 5).r;
#endif
#ifdef VOLUME
  engine_transmission.metres = engine_materialTransmission.y * engine_vThicknessScale;
#ifdef THICKNESS_MAP
  engine_transmission.metres *= engine_readMap(engine_thicknessMap, 6).g;
#endif
#endif
}

// A shadow map has no partial shadows, so a surface that passes most light of some colour casts none.
bool engine_isClear(Surface s) {
  return engine_transmission.share * (1.0 - s.metallic) * engine_max3(s.color) >= 0.5;
}

// Takes the light that enters the surface. It then falls off by the Beer-Lambert law.
void engine_prepareTransmission(vec3 entering, float roughness) {
  engine_transmission.tint = engine_transmission.share * entering * exp(-engine_materialAbsorption.rgb * engine_transmission.metres);
  // A microfacet turns a ray by 1 - 1 / IOR of its slope, so at an IOR of 1 nothing is blurred.
  engine_transmission.alpha = min(3.0 * (1.0 - engine_materialTransmission.z) * roughness * roughness, 1.0);
}

// A light behind frosted glass makes it glow. Clear glass shows the scene, in which lights are invisible.
vec3 engine_transmittedDirect(engine_Shading s, vec3 toLight) {
  float alpha = max(engine_transmission.alpha, 0.02);
  vec3 mirrored = reflect(toLight, s.normal);
  float cosine = max(dot(s.normal, mirrored), 0.0) * smoothstep(0.02, 0.2, alpha);
  return cosine > 0.0 ? engine_transmission.tint * (cosine * engine_ggx(s.normal, s.toEye, mirrored, alpha * alpha)) : vec3(0.0);
}

// A cubic B-spline from four bilinear lookups, since one would show the texels of a small mipmap.
vec4 engine_refractedLevel(vec2 uv, float level) {
  if (level == 0.0) {
    return textureLod(engine_refractedScene, uv, 0.0);
  }
  vec2 size = max(floor(vec2(textureSize(engine_refractedScene, 0)) * exp2(-level)), 1.0);
  vec2 texels = uv * size - 0.5;
  vec2 t = fract(texels);
  vec2 u = 1.0 - t;
  vec2 highWeight = (1.0 + t * (3.0 + t * (3.0 - 2.0 * t))) / 6.0;
  vec2 low = (floor(texels) + 0.5 - u * u * u / (6.0 * (1.0 - highWeight))) / size;
  vec2 high = (floor(texels) + 1.5 + t * t * t / (6.0 * highWeight)) / size;
  return mix(
      mix(textureLod(engine_refractedScene, low, level), textureLod(engine_refractedScene, vec2(high.x, low.y), level), highWeight.x),
      mix(textureLod(engine_refractedScene, vec2(low.x, high.y), level), textureLod(engine_refractedScene, high, level), highWeight.x),
      highWeight.y);
}

float engine_transmissionLod() {
  return log2(max(engine_TRANSMISSION_BLUR * engine_transmission.alpha / engine_pixelSize.y, 1.0));
}

// The scene where the refracted ray leaves the volume.
vec4 engine_refracted(Surface s, vec3 position) {
  vec2 uv = gl_FragCoord.xy * engine_pixelSize.xy;
#ifdef VOLUME
  vec3 ray = refract(-s.toEye, normalize(s.normal), engine_materialTransmission.z);
  vec4 exit = engine_viewProjection * vec4(position + ray * engine_transmission.metres, 1.0);
  uv = clamp(0.5 + 0.5 * exit.xy / max(exit.w, 1e-6), 0.0, 1.0);
#endif
  float lod = engine_transmissionLod();
  vec4 sharper = engine_refractedLevel(uv, floor(lod));
  return lod > 0.0 ? mix(sharper, engine_refractedLevel(uv, floor(lod) + 1.0), fract(lod)) : sharper;
}

// Adds the scene behind, times a tint, to a surface's own light. Alpha says how far a pixel is tone mapped.
vec4 engine_withRefracted(vec4 own, vec4 behind, vec3 tint) {
#ifdef CLEAR_PANE
  // What all channels pass is left to premultiplied blending, so that what was drawn since the copy shows too.
  // A highlight covers that, or it would not be tone mapped.
  float blended = min(tint.r, min(tint.g, tint.b)) * clamp(2.0 - engine_transmissionLod(), 0.0, 1.0)
      * (1.0 - smoothstep(0.25, 1.0, engine_max3(own.rgb)));
  return vec4(own.rgb + (tint - blended) * behind.rgb, 1.0 - blended);
#else
  vec3 sum = own.rgb + tint * behind.rgb;
  return vec4(sum, mix(behind.a, own.a, engine_max3(own.rgb) / max(engine_max3(sum), 1e-6)));
#endif
}
