in vec2 vNdc;

uniform sampler2D engine_image;

out vec4 fragment;

void main() {
  fragment = textureLod(engine_image, 0.5 + 0.5 * vNdc, 0.0);
}
