flat in vec3 vCentre;
flat in mat3 vToBox;
flat in vec3 vToProjector;
flat in vec3 vFades;  // The cosines at which it has faded out and starts to, and the share of the depth that fades.
flat in vec4 vColor;
flat in vec4 vEmissive;

uniform sampler2D engine_colorMap;
uniform bool hasTexture;

// With MSAA a pixel at a silhouette shows two surfaces, but the copy of the depth has only one. So
// decals are drawn twice, and the depth test shares out the pixel's samples between the two.
uniform int samples;
const int ALL_SAMPLES = 0;
const int NEAR_SAMPLES = 2;

// A few steps of a 24-bit depth buffer.
const float DEPTH_NOISE = 4e-7;

// A neighbour this many times further off than the surface's own next pixel lies across a silhouette.
const float MAX_CREASE_STRETCH = 5.0;

out vec4 fragment;

float depthAt(ivec2 pixel) {
  bool isInside = clamp(pixel, ivec2(0), textureSize(engine_sceneDepth, 0) - 1) == pixel;
  return isInside ? texelFetch(engine_sceneDepth, pixel, 0).r : 1.0;
}

// The point that a pixel shows, relative to the eye.
vec3 positionAt(ivec2 pixel, float depth) {
  mat3 rows = transpose(mat3(engine_viewProjection));
  vec2 ndc = 2.0 * (vec2(pixel) + 0.5) * engine_pixelSize.xy - 1.0;
  vec3 aside = ndc.x * rows[0] / dot(rows[0], rows[0]) + ndc.y * rows[1] / dot(rows[1], rows[1]);
  float metres = engine_linearDepth(depth);
  return metres * engine_viewAxis.xyz + aside * (engine_viewAxis.w > 0.0 ? 1.0 : metres);
}

// How far the surface goes in one pixel along an axis. A plane's depth is linear on the screen, so
// the side on which it is more nearly so is the same surface. dFdx would reach across silhouettes.
vec3 slopeAt(ivec2 pixel, float depth, vec3 position, ivec2 axis) {
  vec2 near = vec2(depthAt(pixel - axis), depthAt(pixel + axis));
  vec2 far = vec2(depthAt(pixel - 2 * axis), depthAt(pixel + 2 * axis));
  vec2 bend = abs((far - near) - (near - depth));
  int way = bend.x < bend.y ? -2 : 2;
  return (positionAt(pixel + way * axis, way < 0 ? far.x : far.y) - position) / float(way);
}

// The same from both sides, which rounds off a crease. Across a silhouette it is the one-sided slope.
vec3 roundedSlopeAt(ivec2 pixel, ivec2 axis, vec3 oneSided) {
  vec3 slope = 0.5 * (positionAt(pixel + axis, depthAt(pixel + axis)) - positionAt(pixel - axis, depthAt(pixel - axis)));
  return length(slope) < MAX_CREASE_STRETCH * length(oneSided) ? slope : oneSided;
}

vec3 normalOf(vec3 perPixelX, vec3 perPixelY) {
  return normalize(cross(normalize(perPixelX), normalize(perPixelY)));
}

// The step to the neighbour that shows another surface than this pixel, or none.
ivec2 acrossSilhouette(ivec2 pixel, float depth) {
  vec2 before = vec2(depthAt(pixel - ivec2(1, 0)), depthAt(pixel - ivec2(0, 1))) - depth;
  vec2 after = vec2(depthAt(pixel + ivec2(1, 0)), depthAt(pixel + ivec2(0, 1))) - depth;
  vec2 bend = abs(before + after);
  ivec2 axis = bend.x > bend.y ? ivec2(1, 0) : ivec2(0, 1);
  vec2 jumps = abs(vec2(dot(before, vec2(axis)), dot(after, vec2(axis))));
  bool isSilhouette = max(bend.x, bend.y) > 0.5 * max(jumps.x, jumps.y) + DEPTH_NOISE;
  return isSilhouette ? (jumps.x > jumps.y ? -axis : axis) : ivec2(0);
}

// Sets the depth that picks this draw call's samples, and returns the pixel that shows their surface.
ivec2 chooseSurface(ivec2 pixel) {
  float own = depthAt(pixel);
  ivec2 across = samples == ALL_SAMPLES ? ivec2(0) : acrossSilhouette(pixel, own);
  float other = depthAt(pixel + across);
  gl_FragDepth = across == ivec2(0) ? 0.0 : 0.5 * (own + other);
  if (across == ivec2(0) && samples == NEAR_SAMPLES) {
    discard;
  }
  return (other < own) == (samples == NEAR_SAMPLES) ? pixel + across : pixel;
}

// The picture, with straight alpha, at a point of the box that moves so much from pixel to pixel.
vec4 pictureAt(vec2 inBox, vec2 perPixelX, vec2 perPixelY) {
  if (!hasTexture) {
    float radius = 2.0 * length(inBox);
    return vec4(vec3(1.0 - smoothstep(0.5, 0.8, radius)), 1.0 - smoothstep(0.65, 1.0, radius));
  }
  const vec2 TO_UV = vec2(1.0, -1.0);
  vec4 texel = textureGrad(engine_colorMap, 0.5 + TO_UV * inBox, TO_UV * perPixelX, TO_UV * perPixelY);
  vec2 covered = clamp((0.5 - abs(inBox)) / max(abs(perPixelX) + abs(perPixelY), 1e-6) + 0.5, 0.0, 1.0);
  return vec4(texel.rgb / max(texel.a, 1e-3), texel.a * covered.x * covered.y);
}

#ifndef UNLIT
vec3 shade(vec3 color, vec3 position, vec3 normal) {
  Surface s;
  s.toEye = engine_viewAxis.w > 0.0 ? -engine_viewAxis.xyz : normalize(-position);
  s.color = color;
  s.normal = normal;
  s.metallic = 0.0;
  s.roughness = vEmissive.w;
  s.occlusion = 1.0;
  return engine_shade(s, position, normal, 0.0);
}
#endif

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  ivec2 source = chooseSurface(pixel);
  float depth = depthAt(source);
  vec3 position = positionAt(source, depth);
  // With MSAA the depth is not that of the pixel's centre, so the point is up to this far off the surface.
  float error = samples == ALL_SAMPLES ? 0.0 : 0.5 * distance(position, positionAt(source + ivec2(1, 0), depth));
  vec3 perMetreDeep = transpose(vToBox)[2];
  float fromMiddle = abs(dot(perMetreDeep, position - vCentre)) - error * length(perMetreDeep);
  if (depth == 1.0 || fromMiddle > 0.5) {
    discard;
  }
  vec3 perPixelX = slopeAt(source, depth, position, ivec2(1, 0));
  vec3 perPixelY = slopeAt(source, depth, position, ivec2(0, 1));
  vec3 normal = normalOf(perPixelX, perPixelY);
  // A pixel on a crease must be covered if either face is, or that face would show through it.
  vec3 rounded = normalOf(roundedSlopeAt(source, ivec2(1, 0), perPixelX), roundedSlopeAt(source, ivec2(0, 1), perPixelY));
  normal = dot(rounded, vToProjector) > dot(normal, vToProjector) ? rounded : normal;
  position += mat2x3(perPixelX, perPixelY) * vec2(pixel - source);

  vec3 inBox = vToBox * (position - vCentre);
  vec4 picture = pictureAt(inBox.xy, (vToBox * perPixelX).xy, (vToBox * perPixelY).xy);
  float alpha = picture.a * min(vColor.a, 1.0)
      * smoothstep(vFades.x, vFades.y, dot(normal, vToProjector))
      * clamp((1.0 - 2.0 * fromMiddle) / max(vFades.z, 1e-6), 0.0, 1.0);
  if (!(alpha > 0.0)) {
    discard;
  }

#ifdef UNLIT
  vec3 light = picture.rgb * (vColor.rgb + vEmissive.rgb);
#else
  // Under the surface, the point would be in its shadow.
  vec3 light = shade(picture.rgb * vColor.rgb, position + error * normal, normal);
  light += picture.rgb * vEmissive.rgb * engine_skyParams.w;
#endif
  float metres = engine_viewAxis.w > 0.0 ? dot(position, engine_viewAxis.xyz) : length(position);
  light = mix(light, engine_fogColor.rgb, engine_fogAt(metres));
  fragment = any(isnan(light)) ? vec4(0.0) : vec4(clamp(light, 0.0, engine_MAX_RADIANCE), alpha);
}
