vec3 linear(vec3 srgb) {
  return mix(srgb / 12.92, pow(max(srgb + 0.055, 0.0) / 1.055, vec3(2.4)), step(0.04045, srgb));
}

#ifdef engine_IS_POST_EFFECT
void effect(inout Pixel p);

void engine_customise(inout Pixel p) {
  FILL_PARAMS
  effect(p);
}
#else
void surface(inout Surface s);

void engine_customise(inout Surface s) {
  FILL_PARAMS
  surface(s);
}
#endif
