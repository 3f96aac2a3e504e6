in vec2 vNdc;

// The bloom's strength, and the tone mapping: 0 for none, 1 for neutral, 2 for AgX.
uniform vec4 settings;

out vec4 fragment;

// Khronos PBR Neutral, from the equations of its specification.
vec3 neutral(vec3 light) {
  const float FRESNEL = 0.04;
  const float KNEE = 0.8 - FRESNEL;
  const float PALING = 0.15;
  float least = min(min(min(light.r, light.g), light.b), 2.0 * FRESNEL);
  vec3 matt = light - (least - least * least / (4.0 * FRESNEL));
  float peak = max(max(matt.r, matt.g), max(matt.b, KNEE));
  float bent = 1.0 - (1.0 - KNEE) * (1.0 - KNEE) / (peak + 1.0 - 2.0 * KNEE);
  return mix(vec3(bent), matt * (bent / peak), 1.0 / (PALING * (peak - bent) + 1.0));
}

// AgX, with Blender's constants. Each channel takes an S-curve over 16.5 stops, between primaries
// that are inset, which is what makes bright colours pale.
vec3 agx(vec3 light) {
  // By rows. They include the way from sRGB's primaries to Rec. 2020's, and back.
  const mat3 INSET = mat3(0.54491, 0.37378, 0.08138, 0.14044, 0.75411, 0.10543, 0.08883, 0.17888, 0.73225);
  const mat3 OUTSET = mat3(1.96455, -0.85586, -0.10887, -0.29932, 1.32645, -0.02708, -0.16437, -0.23822, 1.40267);
  const float GREY = 0.18;
  const float GAMMA = 2.4;
  const float PIVOT = pow(GREY, 1.0 / GAMMA);
  const float SLOPE = 2.4 / 16.5;
  const float POWER = 1.5;
  // For the toe, then the shoulder: the stops from middle grey, and the bend that ends them at 0 and 1.
  const vec2 STOPS = vec2(10.0, 6.5);
  const vec2 BEND = pow(vec2(PIVOT, 1.0 - PIVOT), vec2(-POWER)) - pow(SLOPE * STOPS, vec2(-POWER));

  vec3 line = SLOPE * clamp(log2(max(light * INSET, 1e-9) / GREY), -STOPS.x, STOPS.y);
  vec3 bend = mix(vec3(BEND.x), vec3(BEND.y), step(0.0, line));
  vec3 curve = PIVOT + line / pow(1.0 + bend * pow(abs(line), vec3(POWER)), vec3(1.0 / POWER));
  return pow(max(curve, 0.0), vec3(GAMMA)) * OUTSET;
}

void main() {
  vec4 texel = texelFetch(engine_sceneColor, ivec2(gl_FragCoord.xy), 0);
  vec3 light = texel.rgb;
  if (settings.x > 0.0) {
    light += settings.x * textureLod(engine_passTexture, 0.5 + 0.5 * vNdc, 0.0).rgb;
  }
  float mapped = texel.a * min(settings.y, 1.0);
  light = clamp(mix(light, settings.y == 2.0 ? agx(light) : neutral(light), mapped), 0.0, 1.0);
  vec3 encoded = mix(12.92 * light, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));

  // Dithering: noise of under one step of eight bits hides the bands of a slow gradient.
  float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  fragment = vec4(encoded + mapped * noise / 256.0, 1.0);
}
