in vec3 vDirection;

out vec4 fragment;

void main() {
  // Noise of under one step of eight bits hides the bands of a slow gradient.
  float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  fragment = vec4(sky(normalize(vDirection)) * (1.0 + 0.012 * noise), 1.0);
}
