package dev.trunnion.model;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.AssetRef;

/**
 * A material's custom shader, from a file named {@code *.glsl}: the GLSL function {@code void
 * surface(inout Surface s)}, or for a post effect {@code void effect(inout Pixel p)}.
 */
public final class Shader {
  private final String name;
  private final String source;

  /** Makes a shader from text. Errors in it are reported under the name when it is first drawn. */
  public Shader(String name, String source) {
    this.name = requireNonNull(name, "name");
    this.source = requireNonNull(source, "source");
  }

  /** Returns a reference to a shader, such as {@code materials/lava.glsl}. */
  public static AssetRef<Shader> ref(String path) {
    return new AssetRef<>(Shader.class, path);
  }

  /** Returns the file's path, or the name that this was given. */
  public String name() {
    return name;
  }

  /** Returns the text. */
  public String source() {
    return source;
  }
}
