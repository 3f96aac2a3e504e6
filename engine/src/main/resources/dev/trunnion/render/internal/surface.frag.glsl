uniform sampler2D metallicRoughnessMap;
uniform sampler2D emissiveMap;
uniform vec4 materialEmissive;

// Metallic, roughness, and 1 if these count instead of the instance's.
uniform vec4 materialFinish;

// The way the eye looks, and 1 if all its rays are parallel to that.
uniform vec4 viewAxis;

uniform bool unlit;
uniform bool blended;

out vec4 fragment;

const float DIELECTRIC_REFLECTANCE = 0.04;
const float SMOOTHEST = 0.05;

// Colours up to the knee stay as they are. Above it they bend smoothly towards white, keeping their hue.
vec3 toneMap(vec3 light) {
  const float KNEE = 0.8;
  float peak = max(light.r, max(light.g, light.b));
  if (peak <= KNEE) {
    return light;
  }
  float bent = 1.0 - (1.0 - KNEE) * exp((KNEE - peak) / (1.0 - KNEE));
  return mix(vec3(bent), light * bent / peak, 1.0 / (1.0 + 0.15 * (peak - bent)));
}

void main() {
  // Derivatives are undefined after a discard, so all that needs them comes first.
  vec4 base = baseColor();
  vec3 facet = cross(dFdx(vPosition), dFdy(vPosition));
  vec2 finish = texture(metallicRoughnessMap, vUv).bg * mix(vFinish, materialFinish.xy, materialFinish.z);
  vec3 glow = vGlow + materialEmissive.rgb * texture(emissiveMap, vUv).rgb;
  if (base.a < alphaCutoff) {
    discard;
  }
  float alpha = blended ? base.a : 1.0;
  if (unlit) {
    fragment = vec4(base.rgb + glow, alpha);
    return;
  }

  Surface s;
  s.position = vPosition;
  s.normal = normalize(dot(vNormal, vNormal) < 1e-8 ? facet : gl_FrontFacing ? vNormal : -vNormal);
  s.toEye = viewAxis.w > 0.0 ? -viewAxis.xyz : normalize(-vPosition);
  s.diffuse = base.rgb * (1.0 - finish.x);
  s.specular = mix(vec3(DIELECTRIC_REFLECTANCE), base.rgb, finish.x);
  s.roughness = clamp(finish.y, SMOOTHEST, 1.0);
  fragment = vec4(toneMap(shade(s) + glow), alpha);
}
