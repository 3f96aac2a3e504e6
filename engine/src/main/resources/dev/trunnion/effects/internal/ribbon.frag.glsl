in vec3 vPosition;
in vec3 vTexture;
centroid in vec4 vColor;  // In sRGB, in which gradients are blended.

uniform sampler2D engine_colorMap;
uniform bool hasTexture;

out vec4 fragment;

void main() {
  vec4 color = max(vColor, 0.0);
  color.rgb = mix(color.rgb / 12.92, pow((color.rgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, color.rgb));
  if (hasTexture) {
    // Divided for each pixel, or the texture would zigzag across the two triangles of a tapering quad.
    vec4 texel = texture(engine_colorMap, vec2(vTexture.x, 0.5 + 0.5 * vTexture.y / max(vTexture.z, 1e-9)));
    color *= vec4(texel.rgb / max(texel.a, 1e-4), texel.a);
  }
  float metres = engine_viewAxis.w > 0.0 ? dot(vPosition, engine_viewAxis.xyz) : length(vPosition);
  fragment = vec4(min(color.rgb, engine_MAX_RADIANCE), min(color.a, 1.0) * (1.0 - engine_fogAt(metres)));
}
