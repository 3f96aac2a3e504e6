// What every pass over meshes knows of a surface. Positions are relative to the eye.
in vec3 vPosition;
in vec3 vNormal;
in vec2 vUv;
in vec4 vColor;
flat in vec3 vGlow;
flat in vec2 vFinish;

uniform sampler2D colorMap;
uniform vec4 materialColor;
uniform float alphaCutoff;

vec4 baseColor() {
  return vColor * materialColor * texture(colorMap, vUv);
}
