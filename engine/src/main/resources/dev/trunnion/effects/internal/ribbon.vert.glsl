layout(location = 0) in vec2 corner;      // From (0, 0) to (1, 1): along the ribbon, and across it.
layout(location = 1) in vec4 startLeft;   // And the texture's u.
layout(location = 2) in vec4 startRight;  // And the half width.
layout(location = 3) in vec4 startColor;
layout(location = 4) in vec4 endLeft;
layout(location = 5) in vec4 endRight;
layout(location = 6) in vec4 endColor;
layout(location = 7) in vec4 sides;       // Where the left and the right are across the texture, from -1 to 1.

out vec3 vPosition;
out vec3 vTexture;  // The u, the metres from the middle, and the half width.
centroid out vec4 vColor;

void main() {
  bool isEnd = corner.x > 0.5;
  bool isRight = corner.y > 0.5;
  vec4 left = isEnd ? endLeft : startLeft;
  vec4 right = isEnd ? endRight : startRight;
  vPosition = isRight ? right.xyz : left.xyz;
  vTexture = vec3(left.w, (isRight ? sides.y : sides.x) * right.w, right.w);
  vColor = isEnd ? endColor : startColor;
  gl_Position = engine_viewProjection * vec4(vPosition, 1.0);
}
