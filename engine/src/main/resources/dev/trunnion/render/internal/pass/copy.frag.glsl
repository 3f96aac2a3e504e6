// The target's pixel at the source's origin; -1 to turn the source over, or 1; and 1 to decode sRGB.
uniform vec4 placement;

out vec4 fragment;

void main() {
  vec2 at = (gl_FragCoord.xy - placement.xy) * vec2(1.0, placement.z);
  vec3 color = texelFetch(engine_passTexture, ivec2(at), 0).rgb;
  if (placement.w > 0.0) {
    color = mix(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4)), step(0.04045, color));
  }
  fragment = vec4(color, 1.0);
}
