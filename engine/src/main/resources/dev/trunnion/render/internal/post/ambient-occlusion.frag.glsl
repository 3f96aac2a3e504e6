// Ground-truth ambient occlusion (GTAO; Jimenez and others, 2016). In each of a few slices through
// the ray to the eye it finds the horizon on both sides, and integrates the cosine-weighted sky
// below it. Each pixel of a 4x4 tile takes other slices and steps, and the blur averages the tile.
// Positions are in view space, with z ahead.

uniform vec4 lens;      // Half the view's width and height; for a perspective, a metre ahead.
uniform vec4 settings;  // The radius in metres, and the number of slices.

// Half the occlusion, since one pixel's share of it can be more than 1.
out vec4 fragment;

const int STEPS = 6;
const float MAX_RADIUS_IN_HEIGHTS = 0.25;
// Over this outer share of the radius an occluder fades, so that none has a halo on what is far behind it.
const float FALLOFF = 0.6;
const float DEPTH_ERROR = 3.0 / 16777216.0;
const int BAYER[16] = int[](0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5);

bool isInside(ivec2 pixel) {
  return pixel == clamp(pixel, ivec2(0), textureSize(engine_sceneDepth, 0) - 1);
}

float storedDepthAt(ivec2 pixel) {
  return isInside(pixel) ? texelFetch(engine_sceneDepth, pixel, 0).r : 1.0;
}

vec3 positionAt(ivec2 pixel, float storedDepth) {
  float depth = engine_linearDepth(storedDepth);
  vec2 ndc = 2.0 * (vec2(pixel) + 0.5) * engine_pixelSize.xy - 1.0;
  return vec3(ndc * lens.xy * (engine_viewAxis.w > 0.0 ? 1.0 : depth), depth);
}

// Stored depth is linear across a plane, so the side that predicts this pixel's better is on its surface.
vec3 tangentAlong(ivec2 axis, ivec2 pixel, float storedDepth, vec3 position) {
  float before = storedDepthAt(pixel - axis);
  float after = storedDepthAt(pixel + axis);
  float errorBefore = abs(2.0 * before - storedDepthAt(pixel - 2 * axis) - storedDepth);
  float errorAfter = abs(2.0 * after - storedDepthAt(pixel + 2 * axis) - storedDepth);
  return errorBefore < errorAfter ? position - positionAt(pixel - axis, before) : positionAt(pixel + axis, after) - position;
}

// The cosine-weighted sky between the ray to the eye and a horizon. Both angles are from that ray.
float skyUpTo(float horizon, float normalAngle) {
  return 0.25 * (cos(normalAngle) + 2.0 * horizon * sin(normalAngle) - cos(2.0 * horizon - normalAngle));
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float storedDepth = storedDepthAt(pixel);
  vec3 position = positionAt(pixel, storedDepth);
  bool isParallel = engine_viewAxis.w > 0.0;
  float metresPerPixel = 2.0 * lens.y * engine_pixelSize.y * (isParallel ? 1.0 : position.z);
  float reach = min(settings.x / metresPerPixel, MAX_RADIUS_IN_HEIGHTS / engine_pixelSize.y);
  if (storedDepth == 1.0 || reach < 1.0) {
    fragment = vec4(0.0);
    return;
  }
  float radius = reach * metresPerPixel;
  float depthError = position.z - engine_linearDepth(storedDepth - DEPTH_ERROR);
  vec3 toEye = isParallel ? vec3(0.0, 0.0, -1.0) : normalize(-position);
  vec3 normal = normalize(cross(
      tangentAlong(ivec2(0, 1), pixel, storedDepth, position) / metresPerPixel,
      tangentAlong(ivec2(1, 0), pixel, storedDepth, position) / metresPerPixel));
  int rank = BAYER[4 * (pixel.y & 3) + (pixel.x & 3)];

  float occlusion = 0.0;
  for (float slice = 0.0; slice < settings.y; slice++) {
    float turn = engine_PI * (slice + (float(rank) + 0.5) / 16.0) / settings.y;
    // The slices are spread evenly around the ray to the eye, which is not so on the screen.
    vec3 right = normalize(cross(toEye, vec3(0.0, 1.0, 0.0)));
    vec3 aside = cos(turn) * right + sin(turn) * cross(right, toEye);
    vec2 onScreen = normalize(aside.xy - toEye.xy * (aside.z / toEye.z));
    vec2 normalInSlice = vec2(dot(normal, aside), max(dot(normal, toEye), 1e-4));
    float jitter = fract(float(7 * rank) / 16.0 + 0.53 * slice);

    for (float side = -1.0; side <= 1.0; side += 2.0) {
      float normalAngle = side * atan(normalInSlice.x, normalInSlice.y);
      float openCosine = -sin(normalAngle);
      float horizonCosine = openCosine;
      for (int i = 0; i < STEPS; i++) {
        float share = (float(i) + jitter) / float(STEPS);
        float pixels = mix(1.0, reach, share * share);
        ivec2 other = pixel + ivec2(round(side * pixels * onScreen));
        vec3 way = positionAt(other, storedDepthAt(other)) - position;
        float metres = max(length(way), 1e-9);
        // Only what rises clearly above the surface counts, so that rounding darkens no plane.
        float elevation = (dot(way, normal) - depthError * (1.0 + pixels)) / metres;
        float weight = smoothstep(0.04, 0.2, elevation) * clamp((1.0 - metres / radius) / FALLOFF, 0.0, 1.0);
        horizonCosine = max(horizonCosine, mix(openCosine, dot(way, toEye) / metres, weight));
      }
      float hidden = skyUpTo(normalAngle + 0.5 * engine_PI, normalAngle) - skyUpTo(acos(min(horizonCosine, 1.0)), normalAngle);
      occlusion += length(normalInSlice) * hidden;
    }
  }
  fragment = vec4(0.5 * occlusion / settings.y * smoothstep(1.0, 4.0, reach));
}
