package dev.trunnion.editor.document;

import dev.trunnion.asset.internal.AssetPaths;
import dev.trunnion.audio.internal.SoundLoader;
import dev.trunnion.check.FileKind;
import dev.trunnion.model.internal.ShaderLoader;
import dev.trunnion.model.internal.TextureLoader;
import dev.trunnion.ui.internal.FontLoader;
import java.util.Locale;

/** What a file is to the editor, going by its name. */
public enum AssetKind {
  SCENE,
  PREFAB,
  MODEL,
  TEXTURE,
  PANORAMA,
  SOUND,
  FONT,
  MATERIAL,
  SHADER,
  SCRIPT,
  /** A game's own data, a model's import settings, or the project's. */
  DATA,
  OTHER;

  public static AssetKind of(String path) {
    String name = path.toLowerCase(Locale.ROOT);
    return switch (FileKind.of(path)) {
      case SCENE -> name.endsWith(".prefab.json") ? PREFAB : SCENE;
      case MODEL -> MODEL;
      case LEAF ->
          new TextureLoader().accepts(name)
              ? TEXTURE
              : new ShaderLoader().accepts(name)
                  ? SHADER
                  : new SoundLoader().accepts(name)
                      ? SOUND
                      : new FontLoader().accepts(name) ? FONT : PANORAMA;
      case DATA, SETTINGS, IMPORT_SETTINGS -> name.endsWith(".material.json") ? MATERIAL : DATA;
      case OTHER -> name.endsWith(".java") ? SCRIPT : OTHER;
    };
  }

  /** Returns a file's name without its ending, which for JSON includes the kind. */
  public static String stemOf(String path) {
    return AssetPaths.nameOf(path).replaceFirst("(?i)(?<=.)(\\.[^.]+\\.json|\\.[^.]+)$", "");
  }

  /** Returns whether a scene can have instances of it. */
  public boolean isPlaceable() {
    return this == PREFAB || this == MODEL;
  }
}
