const int engine_MAX_LOCAL_LIGHTS = 256;
const int engine_SLABS = 32;
const float engine_DIELECTRIC_REFLECTANCE = 0.04;
const float engine_MIN_ROUGHNESS = 0.045;

// Four to a light:
//   position, 1 / range
//   direction, slope of the cone's fade
//   colour times intensity, offset of the cone's fade
//   its shadow maps, as localShadow takes them; the first tile is negative for none
layout(std140) uniform engine_LocalLights {
  vec4 engine_localLights[4 * engine_MAX_LOCAL_LIGHTS];
};

// LightCulling.java explains these.
layout(std140) uniform engine_LightCulling {
  vec4 engine_slabParams;  // How many words of bits are in use, and 1 / the depth of the last slab.
  uvec4 engine_slabs[3 * engine_SLABS * engine_MAX_LOCAL_LIGHTS / 128];
};

struct engine_Shading {
  vec3 position;
  vec3 faceNormal;
  vec3 normal;
  vec3 toEye;
  vec3 diffuse;
  vec3 specular;
  vec3 multiScatter;  // Gives back what rough metal reflects only after several bounces.
  float alphaSquared;
};

// Lambert, plus GGX with height-correlated Smith visibility and Schlick's Fresnel term. All of it is
// scaled by pi, so that a light of intensity 1 takes a facing white surface to 1.
vec3 engine_brdf(engine_Shading s, vec3 toLight) {
  vec3 halfway = normalize(toLight + s.toEye);
  float nl = max(dot(s.normal, toLight), 0.0);
  float nv = max(dot(s.normal, s.toEye), 1e-4);
  float nh = clamp(dot(s.normal, halfway), 0.0, 1.0);
  float a2 = s.alphaSquared;
  float spread = nh * nh * (a2 - 1.0) + 1.0;
  float visibility = 0.5 / (nl * sqrt(mix(nv * nv, 1.0, a2)) + nv * sqrt(mix(nl * nl, 1.0, a2)));
  float edge = clamp(1.0 - dot(s.toEye, halfway), 0.0, 1.0);
  vec3 fresnel = mix(s.specular, vec3(1.0), edge * edge * edge * edge * edge);
  return nl * (s.diffuse + s.multiScatter * fresnel * (visibility * a2 / (spread * spread)));
}

vec3 engine_directionalLighting(engine_Shading s) {
  vec3 light = vec3(0.0);
  for (int i = 0; i < int(engine_directionalCount.x); i++) {
    light += engine_directionalLights[2 * i + 1].rgb * engine_brdf(s, -engine_directionalLights[2 * i].xyz)
        * (i == 0 ? engine_sunShadow(s.position, s.faceNormal, -engine_directionalLights[0].xyz) : 1.0);
  }
  return light;
}

vec3 engine_localLight(engine_Shading s, int index) {
  vec4 position = engine_localLights[4 * index];
  vec4 aim = engine_localLights[4 * index + 1];
  vec4 color = engine_localLights[4 * index + 2];
  vec4 maps = engine_localLights[4 * index + 3];
  vec3 offset = position.xyz - s.position;
  float squared = max(dot(offset, offset), 1e-4);
  vec3 toLight = offset * inversesqrt(squared);
  float ofRange = squared * position.w * position.w;
  float cone = clamp(dot(aim.xyz, -toLight) * aim.w + color.w, 0.0, 1.0);
  float strength = cone * cone * clamp(1.0 - ofRange * ofRange, 0.0, 1.0) / squared;
  if (maps.x >= 0.0 && strength > 0.0) {
    strength *= engine_localShadow(maps, aim.xyz, s.faceNormal, toLight, sqrt(squared));
  }
  return color.rgb * strength * engine_brdf(s, toLight);
}

// GLSL ES 3.00 has no findLSB. The lowest bit alone is a power of two, whose exponent as a float is its index.
int engine_findLsb(uint bits) {
  return (floatBitsToInt(float(bits & ~(bits - 1u))) >> 23) - 127;
}

vec3 engine_localLighting(engine_Shading s) {
  vec3 within = vec3(gl_FragCoord.xy * engine_pixelSize.xy,
      sqrt(max(dot(s.position, engine_viewAxis.xyz) * engine_slabParams.y, 0.0)));
  ivec3 slab = 2 * (min(ivec3(within * float(engine_SLABS)), engine_SLABS - 1)
      + ivec3(0, engine_SLABS, 2 * engine_SLABS));
  vec3 light = vec3(0.0);
  for (int word = 0; word < int(engine_slabParams.x); word++) {
    ivec3 at = slab + word / 4;
    uint bits = (engine_slabs[at.x] & engine_slabs[at.y] & engine_slabs[at.z])[word % 4];
    for (; bits != 0u; bits &= bits - 1u) {
      light += engine_localLight(s, 32 * word + engine_findLsb(bits));
    }
  }
  return light;
}

// The split-sum environment BRDF, as a scale and a bias of the reflectance.
// The numbers are Brian Karis's fit to that integral.
vec2 engine_environmentBrdf(float roughness, float facing) {
  vec4 fit = roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
  float rim = min(fit.x * fit.x, exp2(-9.28 * facing)) * fit.x + fit.y;
  return fit.zw + rim * vec2(-1.04, 1.04);
}

// Specular anti-aliasing: the variation is how far the normal turns within a pixel. A smaller highlight would flicker.
vec3 engine_shade(Surface given, vec3 position, vec3 faceNormal, float normalVariation) {
  float metallic = clamp(given.metallic, 0.0, 1.0);
  float roughness = clamp(given.roughness, engine_MIN_ROUGHNESS, 1.0);
  engine_Shading s;
  s.position = position;
  s.faceNormal = faceNormal;
  s.normal = normalize(given.normal);
  s.toEye = given.toEye;
  s.diffuse = given.color * (1.0 - metallic);
  s.specular = mix(vec3(engine_DIELECTRIC_REFLECTANCE), given.color, metallic);
  s.alphaSquared = min(pow(roughness, 4.0) + min(0.3 * normalVariation * normalVariation, 0.1), 1.0);
  vec2 mirrors = engine_environmentBrdf(roughness, clamp(dot(s.normal, s.toEye), 0.0, 1.0));
  s.multiScatter = 1.0 + s.specular * (1.0 / (mirrors.x + mirrors.y) - 1.0);

  // A rough surface mirrors what lies towards its normal, more than what lies in the exact bounce.
  vec3 bounce = mix(reflect(-s.toEye, s.normal), s.normal, roughness * roughness);
  vec3 mirrored = (s.specular * mirrors.x + mirrors.y) * s.multiScatter;
  engine_Indirect around = engine_indirectAt(position, faceNormal, s.normal, s.toEye);
  vec3 indirect = s.diffuse * (1.0 - mirrored) * around.irradiance
      + mirrored * engine_reflection(around, bounce, roughness);
#ifdef NO_LOCAL_LIGHTS
  return given.occlusion * indirect + engine_directionalLighting(s);
#else
  return given.occlusion * indirect + engine_directionalLighting(s) + engine_localLighting(s);
#endif
}
