// Crossing ripples, which die away in the distance where they would only flicker.

void surface(inout Surface s) {
  vec2 at = s.position.xz;
  vec2 slope = vec2(0.0);
  for (int i = 0; i < 4; i++) {
    vec2 way = vec2(cos(2.1 * float(i)), sin(2.1 * float(i))) * (1.3 + 0.9 * float(i));
    slope += normalize(way) * cos(dot(at, way) + s.time * (1.0 + 0.4 * float(i)) + sin(at.x * 0.4 + at.y * 0.3));
  }
  float calm = 1.0 / (1.0 + 12.0 * length(fwidth(at)));
  s.normal = normalize(vec3(slope.x, 16.0 / calm, slope.y));
  s.color *= 1.0 + 0.07 * calm * slope.x;
}
