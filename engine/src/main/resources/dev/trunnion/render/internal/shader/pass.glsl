// What the fragment shader of every render pass can read, besides view.glsl, atmosphere.glsl and sky.glsl.
uniform sampler2D engine_sceneColor;   // Attachment.COLOR, if the pass reads it.
uniform sampler2D engine_sceneDepth;   // Attachment.DEPTH, if the pass reads it.
uniform sampler2D engine_passTexture;  // What the pass itself has bound to Shaders.PASS_UNIT.

// Linear depth: how many metres ahead of the camera a value of the depth buffer is.
float engine_linearDepth(float stored) {
  float ndc = 2.0 * stored - 1.0;
  vec2 perMetre = (engine_viewProjection * vec4(engine_viewAxis.xyz, 0.0)).zw;
  vec2 atEye = engine_viewProjection[3].zw;
  return (atEye.x - ndc * atEye.y) / (ndc * perMetre.y - perMetre.x);
}

// That of the opaque surface at this pixel.
float engine_linearDepth() {
  return engine_linearDepth(texelFetch(engine_sceneDepth, ivec2(gl_FragCoord.xy), 0).r);
}
