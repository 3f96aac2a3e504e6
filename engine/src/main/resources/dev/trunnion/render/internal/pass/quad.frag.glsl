in vec2 vCorner;
in vec2 vUv;
in vec3 vPosition;
flat in vec4 vColor;

uniform sampler2D engine_colorMap;
uniform vec4 sheet;
uniform vec4 softness;  // The metres before a surface over which the quad fades out, or 0.

out vec4 fragment;

float metresToSurface() {
  float own = dot(vPosition, engine_viewAxis.xyz);
  float surface = engine_linearDepth();
  if (surface < own) {
    // With MSAA the pixel's other samples may see past a silhouette, as a neighbour does.
    ivec2 last = textureSize(engine_sceneDepth, 0) - 1;
    ivec4 around = clamp(ivec2(gl_FragCoord.xy).xyxy + ivec4(-1, -1, 1, 1), ivec4(0), last.xyxy);
    surface = engine_linearDepth(max(
        max(texelFetch(engine_sceneDepth, around.xy, 0).r, texelFetch(engine_sceneDepth, around.zy, 0).r),
        max(texelFetch(engine_sceneDepth, around.xw, 0).r, texelFetch(engine_sceneDepth, around.zw, 0).r)));
  }
  return surface - own;
}

void main() {
  vec4 texel = vec4(1.0, 1.0, 1.0, 1.0 - smoothstep(0.2, 1.0, length(vCorner)));
  bool isCanvas = sheet.z == 2.0;
  if (sheet.z > 0.0) {
    // Both kinds of texture are premultiplied. A canvas was drawn to, so it is upside down and still in sRGB.
    texel = texture(engine_colorMap, isCanvas ? vec2(vUv.x, 1.0 - vUv.y) : vUv);
    texel.rgb /= max(texel.a, 1e-4);
  }
  if (isCanvas) {
    texel.rgb = mix(texel.rgb / 12.92, pow((texel.rgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, texel.rgb));
  }
  fragment = texel * vColor;
  fragment.a *= isCanvas ? 1.0 : 1.0 - engine_fogAt(length(vPosition));
  if (softness.x > 0.0) {
    fragment.a *= clamp(metresToSurface() / softness.x, 0.0, 1.0);
  }
}
