// The axes of a billboard at an origin. They are taken from the matrix that draws it, so in a shadow
// map it faces the light: it casts its whole outline, and a camera's move leaves the map as it is.
mat3 engine_billboardAxes(vec3 origin, bool isUpright) {
  const vec3 Y = vec3(0.0, 1.0, 0.0);
  mat3 rows = transpose(mat3(engine_viewProjection));
  bool isShadow = engine_eyeLow.w > 0.0;
  // The six maps of a point light look different ways, and must agree.
  bool isLocalShadow = isShadow && engine_viewProjection[3].w == 0.0;
  vec3 back = -normalize(isLocalShadow ? origin + 1e-6 : rows[2]);
  vec3 level = cross(Y, back);
  vec3 right = isShadow ? vec3(1.0, 0.0, 0.0) : normalize(rows[0]);
  if ((isUpright || isShadow) && dot(level, level) >= 1e-6) {
    right = normalize(level);
  }
  vec3 up = isUpright ? Y : cross(back, right);
  return mat3(right, up, cross(right, up));
}
