// The engine's part of a post effect's fragment shader. Its UVs start at the top left, as a texture's do.

struct Pixel {
  vec2 uv;
  vec2 size;
  float time;
  float depth;
  vec3 position;
  vec3 color;
};

uniform sampler2D engine_image;
uniform vec4 engine_effectParams[8];
uniform vec4 engine_effectRight;  // From the middle of the picture to its edges; for a perspective, a metre ahead.
uniform vec4 engine_effectUp;

out vec4 engine_fragment;

void engine_customise(inout Pixel p);

vec4 engine_param(int index) {
  return engine_effectParams[index];
}

vec3 colorAt(vec2 uv) {
  return textureLod(engine_image, vec2(uv.x, 1.0 - uv.y), 0.0).rgb;
}

float depthAt(vec2 uv) {
  return engine_linearDepth(textureLod(engine_sceneDepth, vec2(uv.x, 1.0 - uv.y), 0.0).r);
}

void main() {
  vec2 size = vec2(textureSize(engine_image, 0));
  vec2 uv = vec2(gl_FragCoord.x, size.y - gl_FragCoord.y) / size;
  float depth = depthAt(uv);
  vec3 aside = (2.0 * uv.x - 1.0) * engine_effectRight.xyz + (1.0 - 2.0 * uv.y) * engine_effectUp.xyz;
  vec3 position = engine_eyeHigh.xyz + depth * engine_viewAxis.xyz + aside * (engine_viewAxis.w > 0.0 ? 1.0 : depth);
  vec3 before = texelFetch(engine_image, ivec2(gl_FragCoord.xy), 0).rgb;
  Pixel p = Pixel(uv, size, engine_eyeHigh.w, depth, position, before);
  engine_customise(p);
  engine_fragment = vec4(any(isnan(p.color)) ? before : p.color, 1.0);
}

// It would leave the pixel of some earlier picture. This makes it an error at its line.
#define discard a_post_effect_cannot_discard
