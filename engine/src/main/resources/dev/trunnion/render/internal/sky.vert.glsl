layout(location = 0) in vec2 corner;

uniform mat4 fromClip;

out vec3 vDirection;

void main() {
  vDirection = (fromClip * vec4(corner, -1.0, 1.0)).xyz;
  gl_Position = vec4(corner, 1.0, 1.0);
}
