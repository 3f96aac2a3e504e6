// Planks inside a darker frame, on each face of a cube.

void surface(inout Surface s) {
  vec2 toEdge = 0.5 - abs(s.uv - 0.5);
  float plank = s.uv.x * 5.0;
  float seam = smoothstep(0.0, 0.08 + fwidth(plank), 0.5 - abs(fract(plank) - 0.5));
  float inside = smoothstep(params.frame - 0.01, params.frame + 0.01, min(toEdge.x, toEdge.y));
  s.color *= mix(0.55, (0.6 + 0.4 * seam) * (1.0 + 0.12 * sin(floor(plank) * 12.9)), inside);
}
