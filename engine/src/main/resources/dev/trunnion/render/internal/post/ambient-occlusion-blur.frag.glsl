// One direction of a depth-aware (bilateral) blur. The occlusion's sampling repeats every four pixels,
// so each of those four phases gets an equal share, from whichever side lies on this pixel's surface.

// The direction; the metres that a pixel spans, for a perspective a metre ahead; and the strength, or 0 if a blur follows.
uniform vec4 settings;

out vec4 fragment;

// How far from the surface's plane a neighbour may lie, in pixels' widths.
const float TOLERANCE = 6.0;

// The occlusion and the stored depth, some pixels along the direction.
vec2 sampleAt(int offset) {
  ivec2 pixel = ivec2(gl_FragCoord.xy) + offset * ivec2(settings.xy);
  bool isInside = pixel == clamp(pixel, ivec2(0), textureSize(engine_sceneDepth, 0) - 1);
  return isInside ? vec2(texelFetch(engine_passTexture, pixel, 0).r, texelFetch(engine_sceneDepth, pixel, 0).r) : vec2(0.0, -1e9);
}

void main() {
  vec2 middle = sampleAt(0);
  float depth = engine_linearDepth(middle.y);
  float tolerance = TOLERANCE * settings.z * (engine_viewAxis.w > 0.0 ? 1.0 : depth);
  float storedTolerance = tolerance * 1e-5 / (depth - engine_linearDepth(middle.y - 1e-5)) + 4e-7;
  vec2 slopes = vec2(middle.y - sampleAt(-1).y, sampleAt(1).y - middle.y);
  float slope = abs(slopes.x) < abs(slopes.y) ? slopes.x : slopes.y;

  vec2 sum = vec2(middle.x, 1.0);
  for (int phase = 1; phase < 4; phase++) {
    vec2 offsets = vec2(phase, phase - 4);
    vec2 after = sampleAt(phase);
    vec2 before = sampleAt(phase - 4);
    vec2 onSurface = clamp(2.0 - 2.0 * abs(vec2(after.y, before.y) - middle.y - slope * offsets) / storedTolerance, 0.0, 1.0);
    vec2 weights = onSurface * abs(offsets.yx);
    float mean = dot(weights, vec2(after.x, before.x)) / max(weights.x + weights.y, 1e-6);
    sum += vec2(mean, 1.0) * max(onSurface.x, onSurface.y);
  }
  float halfOcclusion = sum.x / sum.y;
  ivec3 depthBytes = ivec3(round(middle.y * 16777215.0)) >> ivec3(16, 8, 0) & 255;
  fragment = vec4(
      settings.w == 0.0 ? halfOcclusion : pow(max(1.0 - 2.0 * halfOcclusion, 0.01), settings.w), vec3(depthBytes) / 255.0);
}
