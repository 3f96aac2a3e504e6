// KHR_materials_ior and KHR_materials_specular: how much a dielectric reflects.

uniform vec4 engine_materialSpecular;  // The colour times the reflectance that the IOR gives, and the strength.
uniform vec4 engine_materialGrazing;   // The reflectance edge-on, at full strength.
uniform sampler2D engine_specularColorMap;
uniform sampler2D engine_specularMap;

vec4 engine_dielectric;  // F0 and F90.

void engine_readSpecular() {
  vec4 specular = engine_materialSpecular;
#ifdef SPECULAR_COLOR_MAP
  specular.rgb *= engine_readMap(engine_specularColorMap, 10).rgb;
#endif
#ifdef SPECULAR_MAP
  specular.a *= engine_readMap(engine_specularMap, 11).a;
#endif
  engine_dielectric = specular.a * vec4(min(specular.rgb, 1.0), engine_materialGrazing.x);
}
