package dev.trunnion.render.internal.scene;

import static dev.trunnion.world.internal.EnabledComponents.enabledOn;
import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.model.Mesh;
import dev.trunnion.model.Texture;
import dev.trunnion.model.internal.EncodedImage;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.render.Sprite;
import dev.trunnion.render.SpriteSheet;
import dev.trunnion.render.SpriteSlice;
import dev.trunnion.render.internal.sheet.SheetFaults;
import org.joml.Matrix4x3d;
import org.joml.Vector2dc;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/**
 * Works out what a sprite shows: its texture, the UV rectangle of its frame, and the size and pivot
 * of its quad. Where a slice is null, the frame is from the sprite's own grid.
 */
public final class SpriteFrame {
  private SpriteFrame() {}

  /** Returns the slice that a sprite shows, or null if it has no sheet or that lacks the name. */
  static @Nullable SpriteSlice sliceOf(@Nullable Sprite sprite, Assets assets) {
    SpriteSheet sheet = sprite == null ? null : assets.internals().getOrWarn(sprite.sheet());
    if (sprite == null || sheet == null) {
      return null;
    }
    SpriteSlice slice = sheet.sprite(sprite.spriteName());
    if (slice == null) {
      assets.warn(
          new Problem(
              String.valueOf(sprite.sheet()), SheetFaults.noSprite(sheet, sprite.spriteName())));
    }
    return slice;
  }

  /** Returns the texture that a renderer is drawn with: its slice's page, or else its own. */
  static @Nullable AssetRef<Texture> textureOf(
      MeshRenderer renderer, @Nullable Sprite sprite, Assets assets) {
    SpriteSlice slice = sliceOf(sprite, assets);
    return sprite == null || slice == null
        ? renderer.texture()
        : assets.get(requireNonNull(sprite.sheet())).textureOf(slice);
  }

  /** Returns whether a renderer is a sprite whose texel at some UVs of its mesh is invisible. */
  public static boolean isTransparentAt(MeshRenderer renderer, Assets assets, double u, double v) {
    Sprite sprite = enabledOn(renderer.gameObject(), Sprite.class);
    // The editor's Add menu makes a sprite as a transparent quad, with no Sprite component.
    if (sprite == null && !(renderer.isTransparent() && Mesh.QUAD.equals(renderer.mesh()))) {
      return false;
    }
    Texture texture = assets.internals().getOrWarn(textureOf(renderer, sprite, assets));
    if (texture == null) {
      return false;
    }
    SpriteSlice slice = sliceOf(sprite, assets);
    Vector4d frame = new Vector4d(0, 0, 1, 1);
    if (sprite != null) {
      uvs(sprite, slice, texture.image(), frame);
    }
    try {
      return !texture
          .image()
          .isVisibleAt(
              (int) ((frame.x + frame.z * (isTransposed(slice) ? v : u)) * texture.width()),
              (int) ((frame.y + frame.w * (isTransposed(slice) ? u : v)) * texture.height()));
    } catch (LoadException drawnInMagenta) {
      return false;
    }
  }

  /** Returns whether the mesh's U and V swap, which with a flip undoes a packer's quarter turn. */
  static boolean isTransposed(@Nullable SpriteSlice slice) {
    return slice != null && slice.rotation != SpriteSlice.Rotation.NONE;
  }

  /**
   * Fills {@code dest} with the frame's offset and size in UVs. A flipped side has a negative size.
   */
  static void uvs(
      Sprite sprite, @Nullable SpriteSlice slice, @Nullable EncodedImage image, Vector4d dest) {
    if (slice == null || image == null) {
      gridUvs(sprite, image, dest);
      return;
    }
    boolean backwards =
        isTransposed(slice)
            ? sprite.isFlipY() != (slice.rotation == SpriteSlice.Rotation.CLOCKWISE)
            : sprite.isFlipX();
    boolean upwards =
        isTransposed(slice)
            ? sprite.isFlipX() != (slice.rotation == SpriteSlice.Rotation.COUNTERCLOCKWISE)
            : sprite.isFlipY();
    double width = image.width();
    double height = image.height();
    dest.set(
        (slice.x + (backwards ? slice.width : 0)) / width,
        (slice.y + (upwards ? slice.height : 0)) / height,
        (backwards ? -slice.width : slice.width) / width,
        (upwards ? -slice.height : slice.height) / height);
  }

  /** Gives an object's matrix the frame's size, and puts its pivot at the origin. */
  static Matrix4x3d fit(
      Sprite sprite, @Nullable SpriteSlice slice, @Nullable EncodedImage image, Matrix4x3d matrix) {
    if (slice != null) {
      return fitSlice(sprite, slice, matrix);
    }
    if (image != null && sprite.pixelsPerUnit() > 0) {
      Sprite.Region region = sprite.region();
      double width = (double) (region == null ? image.width() : region.width()) / sprite.columns();
      double height = (double) (region == null ? image.height() : region.height()) / sprite.rows();
      matrix.scale(width / sprite.pixelsPerUnit(), height / sprite.pixelsPerUnit(), 1);
    }
    return moveBy(sprite, 0.5 - sprite.pivot().x(), 0.5 - sprite.pivot().y(), matrix);
  }

  /** The untrimmed sprite is fitted, and the quad then covers only the part that was kept. */
  private static Matrix4x3d fitSlice(Sprite sprite, SpriteSlice slice, Matrix4x3d matrix) {
    double width = slice.sourceWidth();
    double height = slice.sourceHeight();
    if (sprite.pixelsPerUnit() > 0) {
      matrix.scale(width / sprite.pixelsPerUnit(), height / sprite.pixelsPerUnit(), 1);
    }
    Vector2dc pivot = sprite.pivot().equals(0.5, 0.5) ? slice.pivot : sprite.pivot();
    moveBy(sprite, 0.5 - pivot.x(), 0.5 - pivot.y(), matrix);
    SpriteSlice.Trim trim = slice.trim;
    return trim == null
        ? matrix
        : moveBy(
                sprite,
                (trim.left() - trim.right()) / width / 2,
                (trim.bottom() - trim.top()) / height / 2,
                matrix)
            .scale(
                1 - (trim.left() + trim.right()) / width,
                1 - (trim.top() + trim.bottom()) / height,
                1);
  }

  private static Matrix4x3d moveBy(Sprite sprite, double right, double up, Matrix4x3d matrix) {
    return matrix.translate(sprite.isFlipX() ? -right : right, sprite.isFlipY() ? -up : up, 0);
  }

  private static void gridUvs(Sprite sprite, @Nullable EncodedImage image, Vector4d dest) {
    Sprite.Region region = sprite.region();
    dest.set(0, 0, 1, 1);
    if (region != null && image != null) {
      dest.set(region.x(), region.y(), region.width(), region.height())
          .div(new Vector4d(image.width(), image.height(), image.width(), image.height()));
    }
    double width = dest.z / sprite.columns();
    double height = dest.w / sprite.rows();
    int column = sprite.frame() % sprite.columns() + (sprite.isFlipX() ? 1 : 0);
    int row = sprite.frame() / sprite.columns() % sprite.rows() + (sprite.isFlipY() ? 1 : 0);
    dest.set(
        dest.x + column * width,
        dest.y + row * height,
        sprite.isFlipX() ? -width : width,
        sprite.isFlipY() ? -height : height);
  }
}
