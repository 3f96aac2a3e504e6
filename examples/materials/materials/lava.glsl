// Glowing cracks that drift through dark rock.
float ripple(vec3 p) {
  return dot(sin(p + 1.7 * sin(1.3 * p.yzx)), cos(0.8 * p.zxy));
}

void surface(inout Surface s) {
  float crack = 1.0 - smoothstep(0.0, 0.22, abs(ripple(9.0 * s.localPosition + 0.2 * s.time)));
  s.emissive = linear(params.glow) * params.heat * crack * crack;
}
