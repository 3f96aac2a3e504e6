// An overlay's depths are of another projection, so all that it covers goes on the near plane.
uniform int isOverlay;

void main() {
  float depth = texelFetch(engine_sceneDepth, ivec2(gl_FragCoord.xy), 0).r;
  gl_FragDepth = isOverlay == 1 ? step(1.0, depth) : depth;
}
