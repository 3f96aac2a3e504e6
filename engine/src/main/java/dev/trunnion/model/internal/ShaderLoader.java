package dev.trunnion.model.internal;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.asset.internal.FileLoader;
import dev.trunnion.format.internal.JsonReader;
import dev.trunnion.model.Material;
import dev.trunnion.model.Shader;
import java.util.regex.Pattern;

/** The asset loader for materials' shaders: surface shaders and post effects. */
public final class ShaderLoader extends FileLoader {
  private static final Pattern SURFACE = Pattern.compile("\\bvoid\\s+surface\\s*\\(");
  private static final Pattern EFFECT = Pattern.compile("\\bvoid\\s+effect\\s*\\(");
  private static final Pattern COMMENT = Pattern.compile("(?s)//[^\\n]*|/\\*.*?\\*/");

  public ShaderLoader() {
    super(Shader.class, ".glsl");
  }

  /** Returns whether a shader's text is a post effect's. One with both functions is a surface's. */
  public static boolean isPostEffect(String source) {
    String code = COMMENT.matcher(source).replaceAll(" ");
    return EFFECT.matcher(code).find() && !SURFACE.matcher(code).find();
  }

  /** Returns whether a material and its shader load, and that is a post effect's. */
  public static boolean isPostEffect(AssetRef<Material> material, Assets assets) {
    try {
      AssetRef<Shader> shader = assets.get(material).shader();
      return shader != null && isPostEffect(assets.get(shader).source());
    } catch (LoadException reportedWhereItIsUsed) {
      return false;
    }
  }

  @Override
  public Object load(String path, Assets assets) {
    byte[] contents = assets.read(path);
    String source = new String(contents, JsonReader.charsetOf(contents)).replace("\uFEFF", "");
    if (!SURFACE.matcher(source).find() && !isPostEffect(source)) {
      throw new LoadException(
          new Problem(
              path,
              1,
              0,
              "",
              "a material's shader needs the function void surface(inout Surface s), or for a post effect void effect(inout Pixel p)"));
    }
    return new Shader(path, source);
  }
}
