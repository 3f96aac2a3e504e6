layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 color;

// One row of the instance buffer; Instance.java gives the layout.
layout(location = 4) in vec4 axisX;
layout(location = 5) in vec4 axisY;
layout(location = 6) in vec4 axisZ;
layout(location = 7) in vec4 coarseAndMetallic;
layout(location = 8) in vec4 tint;
layout(location = 9) in vec4 glowAndRoughness;

uniform mat4 toClip;
uniform vec4 eyeCoarse;
uniform vec4 eyeFine;

out vec3 vPosition;
out vec3 vNormal;
out vec2 vUv;
out vec4 vColor;
flat out vec3 vGlow;
flat out vec2 vFinish;

void main() {
  // "precise" keeps the compiler from regrouping the sum, which would lose the fine parts.
  precise vec3 origin =
      (coarseAndMetallic.xyz - eyeCoarse.xyz) + (vec3(axisX.w, axisY.w, axisZ.w) - eyeFine.xyz);
  mat3 axes = mat3(axisX.xyz, axisY.xyz, axisZ.xyz);
  vPosition = axes * position + origin;

  // The cofactors turn normals as the inverse transpose does, and exist at a scale of zero too.
  mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
  vec3 turned = cofactors * normal * (dot(axes[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);
  vNormal = turned * inversesqrt(max(dot(turned, turned), 1e-36));

  vUv = uv;
  vColor = color * tint;
  vGlow = glowAndRoughness.rgb;
  vFinish = vec2(coarseAndMetallic.w, glowAndRoughness.w);
  gl_Position = toClip * vec4(vPosition, 1.0);
}
