// FXAA, after Timothy Lottes: finds an edge by its contrast, follows it to both ends of its
// stair step, and blends across it by how near this pixel is to the step.

uniform sampler2D engine_image;

out vec4 fragment;

const float MIN_CONTRAST = 0.04;
const float MIN_RELATIVE_CONTRAST = 0.125;
const float SUBPIXEL_BLEND = 0.6;
const float STRIDES[8] = float[](1.0, 1.0, 1.5, 2.0, 2.0, 2.0, 4.0, 8.0);

vec3 colorAt(vec2 offset) {
  return textureLod(engine_image, (gl_FragCoord.xy + offset) * engine_pixelSize.xy, 0.0).rgb;
}

float lumaAt(vec2 offset) {
  return dot(colorAt(offset), vec3(0.299, 0.587, 0.114));
}

// Returns how many pixels an edge runs on in one direction, and how its luma changes there.
vec2 followEdge(vec2 start, vec2 along, float luma, float threshold) {
  vec2 end = vec2(0.0);
  for (int i = 0; i < STRIDES.length() && abs(end.y) < threshold; i++) {
    end.x += STRIDES[i];
    end.y = lumaAt(start + end.x * along) - luma;
  }
  return end;
}

void main() {
  float middle = lumaAt(vec2(0.0));
  // Left, right, below, above.
  vec4 sides = vec4(lumaAt(vec2(-1, 0)), lumaAt(vec2(1, 0)), lumaAt(vec2(0, -1)), lumaAt(vec2(0, 1)));
  float highest = max(middle, max(max(sides.x, sides.y), max(sides.z, sides.w)));
  float contrast = highest - min(middle, min(min(sides.x, sides.y), min(sides.z, sides.w)));
  if (contrast < max(MIN_CONTRAST, MIN_RELATIVE_CONTRAST * highest)) {
    fragment = texelFetch(engine_image, ivec2(gl_FragCoord.xy), 0);
    return;
  }

  vec4 corners = vec4(lumaAt(vec2(-1, -1)), lumaAt(vec2(1, -1)), lumaAt(vec2(-1, 1)), lumaAt(vec2(1, 1)));
  mat3 lumas = mat3(corners.x, sides.z, corners.y, sides.x, middle, sides.y, corners.z, sides.w, corners.w);
  const vec3 CURVATURE = vec3(1.0, -2.0, 1.0);
  bool isHorizontal = dot(abs(lumas * CURVATURE), abs(CURVATURE)) >= dot(abs(CURVATURE * lumas), abs(CURVATURE));
  vec2 along = isHorizontal ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
  vec2 rises = (isHorizontal ? sides.zw : sides.xy) - middle;
  bool isBefore = abs(rises.x) >= abs(rises.y);
  float rise = isBefore ? rises.x : rises.y;
  vec2 across = isBefore ? -along.yx : along.yx;

  vec2 back = followEdge(0.5 * across, -along, middle + 0.5 * rise, 0.25 * abs(rise));
  vec2 ahead = followEdge(0.5 * across, along, middle + 0.5 * rise, 0.25 * abs(rise));
  vec2 nearer = back.x < ahead.x ? back : ahead;
  // If the edge steps the other way at that end, it is the pixel across it that blends.
  float edgeBlend = nearer.y * rise >= 0.25 * rise * rise ? 0.5 - nearer.x / (back.x + ahead.x) : 0.0;

  float around = dot(2.0 * sides + corners, vec4(1.0 / 12.0));
  float isolation = smoothstep(0.0, 1.0, abs(around - middle) / contrast);
  fragment = vec4(colorAt(across * max(edgeBlend, SUBPIXEL_BLEND * isolation * isolation)), 1.0);
}
