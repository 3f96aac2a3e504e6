package dev.trunnion.model;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.gpu.internal.SamplerState;
import dev.trunnion.model.internal.EncodedImage;
import dev.trunnion.model.internal.HdrImage;
import dev.trunnion.schema.internal.EngineOnly;
import org.jspecify.annotations.Nullable;

/** A 2D texture: a picture file, part of a model, or a {@link RenderTexture}. */
public sealed class Texture permits RenderTexture {
  private final EncodedImage image;
  private final SamplerState sampler;
  private volatile @Nullable Panorama panorama;

  /** For the engine's loaders. */
  @EngineOnly
  public Texture(EncodedImage image, SamplerState sampler) {
    this.sampler = sampler;
    this.image = image;
  }

  /** Returns a reference to a texture, such as {@code textures/planks.png}. */
  public static AssetRef<Texture> ref(String path) {
    return new AssetRef<>(Texture.class, path);
  }

  /**
   * Makes a texture from a copy of sRGB pixels. Name it with {@code Assets.put} to use it.
   *
   * @param rgba four bytes a pixel, row by row from the top
   * @throws IllegalArgumentException if a side is not from 1 to 16,384, or the bytes do not fit
   *     them
   */
  public static Texture ofPixels(int width, int height, byte[] rgba) {
    return new Texture(EncodedImage.ofPixels(width, height, rgba.clone()), SamplerState.TRILINEAR);
  }

  /** Returns the width in pixels. */
  public int width() {
    return image().width();
  }

  /** Returns the height in pixels. */
  public int height() {
    return image().height();
  }

  /** For the engine's renderer. */
  @EngineOnly
  public EncodedImage image() {
    return image;
  }

  /** For the engine's renderer. */
  @EngineOnly
  public SamplerState sampling() {
    return sampler;
  }

  /** For the engine's loader: this picture as a sky. */
  @EngineOnly
  public Panorama panorama() {
    Panorama made = panorama;
    if (made == null) {
      made = new Panorama(new HdrImage(image()));
      panorama = made;
    }
    return made;
  }
}
