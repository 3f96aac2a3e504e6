in vec2 vAcross;

uniform vec4 lens;
uniform vec4 turn;

out vec4 fragment;

// The fog is taken to lie this many metres deep, so the sky is clear overhead and lost at the horizon.
const float FOG_DEPTH = 12.0;

void main() {
  vec3 ahead = normalize(vec3(vAcross * lens.xy, -1.0));
  vec3 direction = ahead + 2.0 * cross(turn.xyz, cross(turn.xyz, ahead) + turn.w * ahead);
  vec3 light = sky(towardsSky(direction), 0.0) * skyForm.z;
  if (skyForm.x == 2.0) {
    fragment = vec4(light, 0.0);
    return;
  }
  light *= skyForm.w;
  if (skyForm.x == 0.0 && sunCount.x > 0.0 && viewAxis.w == 0.0) {
    float away = distance(direction, -suns[0].xyz);
    float disc = 12.0 * (1.0 - smoothstep(0.012, 0.016, away)) + 0.35 * exp(-9.0 * away);
    light += suns[1].rgb * disc * smoothstep(-0.01, 0.01, direction.y);
  }
  light = mix(light, fogColor.rgb, fogAt(distances.x + FOG_DEPTH / max(direction.y, 1e-6)));
  fragment = vec4(min(light, BRIGHTEST), 1.0);
}
