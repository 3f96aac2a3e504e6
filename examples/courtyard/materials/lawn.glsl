// Mown stripes, and patches of lusher grass.

void surface(inout Surface s) {
  vec2 at = s.position.xz;
  float stripe = smoothstep(-0.2, 0.2, sin(at.x * 2.2));
  float lush = sin(at.x * 0.7 + sin(at.y * 0.9)) * sin(at.y * 0.6 + sin(at.x * 1.3));
  s.color *= vec3(0.92 + 0.12 * stripe) * vec3(1.0 - 0.12 * lush, 1.0, 1.0);
}
