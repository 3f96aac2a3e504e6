// Faint lines on the ground, which fade out before they become finer than a pixel.
void surface(inout Surface s) {
  vec2 cell = s.position.xz / params.spacing;
  vec2 perPixel = fwidth(cell);
  vec2 line = 1.0 - smoothstep(vec2(0.0), 1.5 * perPixel, abs(fract(cell + 0.5) - 0.5) - 0.005);
  s.color *= 1.0 - 0.25 * max(line.x, line.y) * (1.0 - smoothstep(0.02, 0.2, length(perPixel)));
}
