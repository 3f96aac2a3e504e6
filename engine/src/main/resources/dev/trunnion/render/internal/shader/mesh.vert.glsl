layout(location = 0) in vec3 engine_restPosition;
layout(location = 1) in vec3 engine_restNormal;
layout(location = 2) in vec2 engine_uv;
layout(location = 3) in vec2 engine_secondUv;
layout(location = 4) in vec4 engine_color;
layout(location = 5) in vec4 engine_restTangent;
layout(location = 6) in vec4 engine_joints;
layout(location = 7) in vec4 engine_jointWeights;
layout(location = 8) in float engine_morphRow;
layout(location = 15) in int engine_slot;

// RenderInstance.java gives the layout of their rows.
uniform sampler2D engine_instanceTransforms;
uniform sampler2D engine_instanceMaterials;

#if !defined(DEPTH_ONLY) || defined(MASKED)
#define SHADED
out vec3 engine_vPosition;
out vec3 engine_vLocalPosition;
out vec3 engine_vNormal;
out vec4 engine_vTangent;
out vec4 engine_vUvs;
centroid out vec4 engine_vColor;
flat out vec4 engine_vEmissive;
flat out vec4 engine_vMappedEmissive;
flat out vec4 engine_vFrame;
flat out int engine_vParamRow;
#ifdef BILLBOARD
out vec4 engine_vFromPivot;  // And 1 if it is upright.
#endif
#ifdef VOLUME
out float engine_vThicknessScale;
#endif
#endif

#ifdef EMULATED_DEPTH_CLAMP
out vec2 engine_vClipDepth;
#endif

// SkinningPalette.java gives the layout of a pose.
uniform sampler2D engine_poses;
uniform sampler2D engine_morphs;
uniform int engine_morphVertices;
uniform int engine_morphTexels;  // For a vertex: 2, or 3 with its tangent.

// The cofactors turn normals as the inverse transpose does, and exist at a scale of zero too.
mat3 engine_cofactorsOf(mat3 axes) {
  return mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
}

void engine_deform(int pose, inout vec3 position, inout vec3 normal, inout vec4 tangent) {
#ifdef MORPHED
  ivec2 targets = ivec2(engine_fetch(engine_poses, pose).xy);
  for (int i = 0; i < targets.y; i++) {
    vec2 target = engine_fetch(engine_poses, pose + targets.x + i).xy;
    int row = engine_morphTexels * (int(target.x) * engine_morphVertices + int(engine_morphRow));
    position += target.y * engine_fetch(engine_morphs, row).xyz;
    normal += target.y * engine_fetch(engine_morphs, row + 1).xyz;
#ifdef TANGENTS
    if (engine_morphTexels > 2) {
      tangent.xyz += target.y * engine_fetch(engine_morphs, row + 2).xyz;
    }
#endif
  }
#endif
#ifdef SKINNED
  mat3x4 rows = mat3x4(0.0);
  for (int i = 0; i < 4; i++) {
    int row = pose + 1 + 3 * int(engine_joints[i]);
    rows += engine_jointWeights[i] * mat3x4(
        engine_fetch(engine_poses, row), engine_fetch(engine_poses, row + 1), engine_fetch(engine_poses, row + 2));
  }
  mat3 axes = transpose(mat3(rows));
  position = vec4(position, 1.0) * rows;
  normal = engine_cofactorsOf(axes) * normal * (determinant(axes) < 0.0 ? -1.0 : 1.0);
  tangent.xyz = axes * tangent.xyz;
#endif
}

void main() {
  vec4 x = engine_fetch(engine_instanceTransforms, 4 * engine_slot);
  vec4 y = engine_fetch(engine_instanceTransforms, 4 * engine_slot + 1);
  vec4 z = engine_fetch(engine_instanceTransforms, 4 * engine_slot + 2);
  vec4 coarse = engine_fetch(engine_instanceTransforms, 4 * engine_slot + 3);
  vec3 position = engine_restPosition;
  vec3 normal = engine_restNormal;
  vec4 tangent = engine_restTangent;
  engine_deform(int(coarse.w), position, normal, tangent);

  // A compiler that regrouped this sum would lose the low parts. None can move a term out of the max.
  vec3 origin = max(coarse.xyz - engine_eyeHigh.xyz, -1e30) + (vec3(x.w, y.w, z.w) - engine_eyeLow.xyz);
#ifdef BILLBOARD
  // BillboardPose.java gives the layout of its row.
  mat3 facing = engine_billboardAxes(origin, z.x > 0.0);
  mat3 axes = mat3(facing[0] * x.x, facing[1] * x.y, facing[2] * x.z);
  origin += facing * y.xyz;
#ifdef SHADED
  engine_vFromPivot = vec4(axes * position + facing * y.xyz, z.x);
#endif
#else
  mat3 axes = mat3(x.xyz, y.xyz, z.xyz);
#endif
  vec3 placed = axes * position + origin;
  gl_Position = engine_viewProjection * vec4(placed, 1.0);
#ifdef POINTS
  gl_PointSize = 2.0;
#endif
#ifdef EMULATED_DEPTH_CLAMP
  // The sun is the light whose projection is parallel. Nothing in it is clipped by depth, and the fragments clamp theirs.
  engine_vClipDepth = gl_Position.zw;
  gl_Position.z = engine_eyeLow.w > 0.0 && engine_viewProjection[3].w == 1.0 ? 0.0 : gl_Position.z;
#endif

#ifdef SHADED
  engine_vPosition = placed;
  engine_vLocalPosition = engine_restPosition;

  mat3 cofactors = engine_cofactorsOf(axes);
  float handedness = dot(axes[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;
  vec3 turned = cofactors * normal * handedness;
  engine_vNormal = turned * inversesqrt(max(dot(turned, turned), 1e-36));
  vec3 along = axes * tangent.xyz;
  engine_vTangent = vec4(along * inversesqrt(max(dot(along, along), 1e-36)), tangent.w * handedness);
#ifdef VOLUME
  // A thickness is measured along the normal, so a cube that is scaled to a pane is thin.
#ifdef NORMALS
  engine_vThicknessScale = length(axes * normal) / max(length(normal), 1e-18);
#ifdef SKINNED
  // The joints' cofactors have stretched the normal by the square of their scale.
  engine_vThicknessScale *= sqrt(length(normal));
#endif
#else
  engine_vThicknessScale = pow(abs(determinant(axes)), 1.0 / 3.0);
#endif
#endif

  engine_vColor = engine_fetch(engine_instanceMaterials, 5 * engine_slot);
#ifdef COLORS
  engine_vColor *= engine_color;
#endif
  engine_vEmissive = engine_fetch(engine_instanceMaterials, 5 * engine_slot + 1);
  engine_vMappedEmissive = engine_fetch(engine_instanceMaterials, 5 * engine_slot + 2);
  engine_vFrame = engine_fetch(engine_instanceMaterials, 5 * engine_slot + 3);
  vec2 rowAndSwap = engine_fetch(engine_instanceMaterials, 5 * engine_slot + 4).xy;
  // A sprite that was packed on its side has U and V swapped.
  vec2 inFrame = rowAndSwap.y > 0.5 ? engine_uv.yx : engine_uv;
  engine_vUvs = vec4(engine_vFrame.xy + inFrame * engine_vFrame.zw, engine_secondUv);
  engine_vParamRow = int(rowAndSwap.x);
#endif
}
