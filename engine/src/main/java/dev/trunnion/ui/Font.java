package dev.trunnion.ui;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.ui.internal.Typeface;

/** A TrueType or OpenType file, {@code *.ttf} or {@code *.otf}. */
public final class Font {
  private final Typeface typeface;

  /** For the engine's loader. It is not part of the public API. */
  public Font(Typeface typeface) {
    this.typeface = typeface;
  }

  /** Returns a reference to a font's file. */
  public static AssetRef<Font> ref(String path) {
    return new AssetRef<>(Font.class, path);
  }

  /** For the engine's own packages. It is not part of the public API. */
  public Typeface typeface() {
    return typeface;
  }
}
