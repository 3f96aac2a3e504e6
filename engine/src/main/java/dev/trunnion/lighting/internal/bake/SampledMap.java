package dev.trunnion.lighting.internal.bake;

import dev.trunnion.gpu.internal.Wrap;
import dev.trunnion.model.internal.EncodedImage;
import dev.trunnion.model.internal.Geometry;
import dev.trunnion.model.internal.ResolvedMaterial;
import dev.trunnion.model.internal.Srgb;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.joml.Vector4d;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/** A surface's texture on the CPU, at a low resolution and with no filtering. */
final class SampledMap {
  /** sRGB and alpha, four bytes a pixel. */
  static final class Pixels {
    private static final int LONGEST_SIDE = 256;

    private final int width;
    private final int height;
    private final byte[] rgba;

    private Pixels(EncodedImage image, ByteBuffer whole) {
      width = Math.min(image.width(), LONGEST_SIDE);
      height = Math.min(image.height(), LONGEST_SIDE);
      rgba = new byte[4 * width * height];
      for (int y = 0; y < height; y++) {
        int row = (2 * y + 1) * image.height() / (2 * height);
        for (int x = 0; x < width; x++) {
          int column = (2 * x + 1) * image.width() / (2 * width);
          whole.get(4 * (row * image.width() + column), rgba, 4 * (y * width + x), 4);
        }
      }
    }
  }

  private static final double[] LINEAR =
      IntStream.range(0, 256).mapToDouble(value -> Srgb.toLinear(value / 255.0)).toArray();

  private final ResolvedMaterial.Layer layer;
  private final StaticSurface surface;
  private final Pixels pixels;
  private final float @Nullable [] uvs;
  private final Matrix3x2d transform;

  private SampledMap(ResolvedMaterial.Layer layer, StaticSurface surface, Pixels pixels) {
    this.layer = layer;
    this.surface = surface;
    this.pixels = pixels;
    uvs =
        surface.geometry.get(
            layer.secondUvs() ? Geometry.Attribute.SECOND_UV : Geometry.Attribute.UV);
    transform = new Matrix3x2d(layer.transform());
    if (!layer.secondUvs()) {
      Vector4dc own = surface.uvTransform();
      transform.translate(own.x(), own.y()).scale(own.z(), own.w());
    }
  }

  static @Nullable SampledMap of(
      ResolvedMaterial.@Nullable Layer layer,
      StaticSurface surface,
      Map<EncodedImage, Pixels> decoded) {
    return layer == null
        ? null
        : new SampledMap(
            layer,
            surface,
            decoded.computeIfAbsent(
                layer.image(), image -> image.decode(4, whole -> new Pixels(image, whole))));
  }

  /** Multiplies a linear colour by the texel at a point of a triangle. */
  void multiply(int triangle, double u, double v, Vector4d color) {
    double s = uvs == null ? 0 : surface.interpolate(uvs, 2, 0, triangle, u, v);
    double t = uvs == null ? 0 : surface.interpolate(uvs, 2, 1, triangle, u, v);
    int x =
        wrap(
            transform.m00 * s + transform.m10 * t + transform.m20,
            pixels.width,
            layer.sampler().wrapU());
    int y =
        wrap(
            transform.m01 * s + transform.m11 * t + transform.m21,
            pixels.height,
            layer.sampler().wrapV());
    int at = 4 * (y * pixels.width + x);
    color.x *= LINEAR[byteAt(at)];
    color.y *= LINEAR[byteAt(at + 1)];
    color.z *= LINEAR[byteAt(at + 2)];
    color.w *= byteAt(at + 3) / 255.0;
  }

  private int byteAt(int index) {
    return Byte.toUnsignedInt(pixels.rgba[index]);
  }

  private static int wrap(double coordinate, int size, Wrap wrap) {
    int texel = (int) Math.floor(coordinate * size);
    return switch (wrap) {
      case REPEAT -> Math.floorMod(texel, size);
      case MIRROR -> Math.min(Math.floorMod(texel, 2 * size), Math.floorMod(-1 - texel, 2 * size));
      case CLAMP -> Math.max(0, Math.min(texel, size - 1));
    };
  }
}
