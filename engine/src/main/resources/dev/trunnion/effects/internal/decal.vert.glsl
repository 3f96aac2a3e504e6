layout(location = 0) in vec3 corner;    // From (0, 0, 0) to (1, 1, 1).
layout(location = 1) in vec4 centre;    // And the share of the depth that fades.
layout(location = 2) in vec4 xAxis;     // And the cosine of the angle at which it has faded out.
layout(location = 3) in vec4 yAxis;     // And the cosine of the angle at which it starts to fade.
layout(location = 4) in vec4 zAxis;
layout(location = 5) in vec4 color;
layout(location = 6) in vec4 emissive;  // And the roughness.

flat out vec3 vCentre;
flat out mat3 vToBox;
flat out vec3 vToProjector;
flat out vec3 vFades;
flat out vec4 vColor;
flat out vec4 vEmissive;

void main() {
  mat3 axes = mat3(xAxis.xyz, yAxis.xyz, zAxis.xyz);
  vCentre = centre.xyz;
  vToBox = inverse(axes);
  vToProjector = normalize(zAxis.xyz);
  vFades = vec3(xAxis.w, yAxis.w, centre.w);
  vColor = color;
  vEmissive = emissive;

  // Only the box's far faces are drawn, which are still in view from inside it. Negating a cube
  // reverses its winding, as a mirroring matrix does.
  vec3 offset = (0.5 - corner) * sign(determinant(axes));
  gl_Position = engine_viewProjection * vec4(centre.xyz + axes * offset, 1.0);
  // Neither the near plane nor the far one may cut the box. The fragments set their own depth.
  gl_Position.z = 0.0;
}
