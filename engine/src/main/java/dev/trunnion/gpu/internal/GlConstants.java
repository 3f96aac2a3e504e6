package dev.trunnion.gpu.internal;

/** The enumerants that the engine uses. OpenGL, WebGL2 and glTF give them the same values. */
public final class GlConstants {
  // Primitives
  public static final int GL_POINTS = 0x0000;
  public static final int GL_LINES = 0x0001;
  public static final int GL_LINE_LOOP = 0x0002;
  public static final int GL_LINE_STRIP = 0x0003;
  public static final int GL_TRIANGLES = 0x0004;
  public static final int GL_TRIANGLE_STRIP = 0x0005;
  public static final int GL_TRIANGLE_FAN = 0x0006;

  // Buffer targets
  public static final int GL_ARRAY_BUFFER = 0x8892;
  public static final int GL_ELEMENT_ARRAY_BUFFER = 0x8893;
  public static final int GL_UNIFORM_BUFFER = 0x8A11;

  // Texture targets
  public static final int GL_TEXTURE_2D = 0x0DE1;
  public static final int GL_TEXTURE_2D_ARRAY = 0x8C1A;
  public static final int GL_TEXTURE_CUBE_MAP = 0x8513;
  public static final int GL_TEXTURE_CUBE_MAP_POSITIVE_X = 0x8515;

  // Internal formats
  public static final int GL_R8 = 0x8229;
  public static final int GL_RGBA8 = 0x8058;
  public static final int GL_SRGB8_ALPHA8 = 0x8C43;
  public static final int GL_RGBA16F = 0x881A;
  public static final int GL_RGBA32F = 0x8814;
  public static final int GL_DEPTH_COMPONENT24 = 0x81A6;

  // Pixel formats and types
  public static final int GL_DEPTH_COMPONENT = 0x1902;
  public static final int GL_RED = 0x1903;
  public static final int GL_RGBA = 0x1908;
  public static final int GL_UNSIGNED_BYTE = 0x1401;
  public static final int GL_UNSIGNED_INT = 0x1405;
  public static final int GL_FLOAT = 0x1406;

  // Texture and sampler parameters
  public static final int GL_TEXTURE_MAG_FILTER = 0x2800;
  public static final int GL_TEXTURE_MIN_FILTER = 0x2801;
  public static final int GL_TEXTURE_WRAP_S = 0x2802;
  public static final int GL_TEXTURE_WRAP_T = 0x2803;
  public static final int GL_TEXTURE_MAX_LEVEL = 0x813D;
  public static final int GL_TEXTURE_MAX_ANISOTROPY = 0x84FE;
  public static final int GL_TEXTURE_COMPARE_MODE = 0x884C;

  // Their values
  public static final int GL_NEAREST = 0x2600;
  public static final int GL_LINEAR = 0x2601;
  public static final int GL_NEAREST_MIPMAP_NEAREST = 0x2700;
  public static final int GL_LINEAR_MIPMAP_NEAREST = 0x2701;
  public static final int GL_NEAREST_MIPMAP_LINEAR = 0x2702;
  public static final int GL_LINEAR_MIPMAP_LINEAR = 0x2703;
  public static final int GL_REPEAT = 0x2901;
  public static final int GL_CLAMP_TO_EDGE = 0x812F;
  public static final int GL_MIRRORED_REPEAT = 0x8370;
  public static final int GL_COMPARE_REF_TO_TEXTURE = 0x884E;

  // Framebuffers
  public static final int GL_FRAMEBUFFER = 0x8D40;
  public static final int GL_READ_FRAMEBUFFER = 0x8CA8;
  public static final int GL_DRAW_FRAMEBUFFER = 0x8CA9;
  public static final int GL_COLOR_ATTACHMENT0 = 0x8CE0;
  public static final int GL_DEPTH_ATTACHMENT = 0x8D00;
  public static final int GL_COLOR_BUFFER_BIT = 0x4000;
  public static final int GL_DEPTH_BUFFER_BIT = 0x0100;

  // Capabilities
  public static final int GL_CULL_FACE = 0x0B44;
  public static final int GL_DEPTH_TEST = 0x0B71;
  public static final int GL_BLEND = 0x0BE2;
  public static final int GL_SCISSOR_TEST = 0x0C11;
  public static final int GL_DEPTH_CLAMP = 0x864F;

  // Depth functions, blend factors and windings
  public static final int GL_LEQUAL = 0x0203;
  public static final int GL_GREATER = 0x0204;
  public static final int GL_ZERO = 0x0000;
  public static final int GL_ONE = 0x0001;
  public static final int GL_SRC_ALPHA = 0x0302;
  public static final int GL_ONE_MINUS_SRC_ALPHA = 0x0303;
  public static final int GL_CW = 0x0900;
  public static final int GL_CCW = 0x0901;

  private GlConstants() {}
}
