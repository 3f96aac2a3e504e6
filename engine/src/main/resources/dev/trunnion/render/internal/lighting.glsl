const int MOST_LIGHTS = 32;

// Three to a light:
//   position, 1 / range (0 if unlimited, negative if directional)
//   direction, slope of the cone's fade
//   colour times intensity, offset of the cone's fade
uniform vec4 lights[3 * MOST_LIGHTS];
uniform int lightCount;

// Only the first light casts shadows. The texel's width, in metres, is 0 when it does not.
uniform sampler2DShadow shadowMap;
uniform mat4 toShadow;
uniform float shadowTexel;

struct Surface {
  vec3 position;
  vec3 normal;
  vec3 toEye;
  vec3 diffuse;
  vec3 specular;
  float roughness;
};

float sunlit(Surface s, vec3 toLight) {
  // Looked up a little above the surface, more so where it is grazed, so that it never shades itself.
  float grazing = length(cross(s.normal, toLight));
  vec3 lifted = s.position + shadowTexel * (2.5 * grazing * s.normal + toLight);
  vec3 clip = (toShadow * vec4(lifted, 1.0)).xyz;
  vec3 at = 0.5 + 0.5 * clip;
  vec2 texel = 1.0 / vec2(textureSize(shadowMap, 0));
  float lit = 0.0;
  for (int y = -1; y <= 1; y++) {
    for (int x = -1; x <= 1; x++) {
      lit += textureLod(shadowMap, at + vec3(vec2(x, y) * texel, 0.0), 0.0);
    }
  }
  return mix(lit / 9.0, 1.0, smoothstep(0.9, 1.0, length(clip)));
}

// Lambert, plus GGX with height-correlated Smith visibility and Schlick's Fresnel term. All of it is
// scaled by pi, so that a light of intensity 1 takes a facing white surface to 1.
vec3 reflected(Surface s, vec3 toLight) {
  vec3 halfway = normalize(toLight + s.toEye);
  float nl = max(dot(s.normal, toLight), 0.0);
  float nv = max(dot(s.normal, s.toEye), 1e-4);
  float nh = max(dot(s.normal, halfway), 0.0);
  float a2 = pow(s.roughness, 4.0);
  float spread = nh * nh * (a2 - 1.0) + 1.0;
  float visibility = 0.5 / (nl * sqrt(mix(nv * nv, 1.0, a2)) + nv * sqrt(mix(nl * nl, 1.0, a2)));
  vec3 fresnel = mix(s.specular, vec3(1.0), pow(clamp(1.0 - dot(s.toEye, halfway), 0.0, 1.0), 5.0));
  return nl * (s.diffuse + fresnel * visibility * a2 / (spread * spread));
}

vec3 fromLight(Surface s, int index) {
  vec4 place = lights[3 * index];
  vec4 aim = lights[3 * index + 1];
  vec4 color = lights[3 * index + 2];
  vec3 toLight = -aim.xyz;
  float strength = 1.0;
  if (place.w >= 0.0) {
    vec3 offset = place.xyz - s.position;
    float squared = max(dot(offset, offset), 1e-4);
    toLight = offset * inversesqrt(squared);
    float ofRange = squared * place.w * place.w;
    float cone = clamp(dot(aim.xyz, -toLight) * aim.w + color.w, 0.0, 1.0);
    strength = cone * cone * clamp(1.0 - ofRange * ofRange, 0.0, 1.0) / squared;
  } else if (index == 0 && shadowTexel > 0.0) {
    strength = sunlit(s, toLight);
  }
  return strength > 0.0 && dot(s.normal, toLight) > 0.0
      ? color.rgb * strength * reflected(s, toLight)
      : vec3(0.0);
}

vec3 fromSky(Surface s) {
  vec3 bounce = reflect(-s.toEye, s.normal);
  vec3 mirrored = mix(sky(bounce), skyLight(bounce), s.roughness);
  float edge = pow(clamp(1.0 - dot(s.normal, s.toEye), 0.0, 1.0), 5.0);
  vec3 fresnel = mix(s.specular, max(s.specular, 1.0 - s.roughness), edge);
  return s.diffuse * skyLight(s.normal) + fresnel * mirrored;
}

vec3 shade(Surface s) {
  vec3 light = fromSky(s);
  for (int i = 0; i < lightCount; i++) {
    light += fromLight(s, i);
  }
  return light;
}
