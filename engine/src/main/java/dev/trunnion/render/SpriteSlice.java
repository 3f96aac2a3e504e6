package dev.trunnion.render;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.model.Texture;
import dev.trunnion.schema.Property;
import dev.trunnion.schema.Range;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** One sprite of a {@link SpriteSheet}: a rectangle of its picture, in pixels from the top left. */
public final class SpriteSlice {
  /** The quarter turn with which a packer has stored a sprite. It is undone in drawing. */
  public enum Rotation {
    /** Stored upright. */
    NONE,
    /** Stored with its top at the right. */
    CLOCKWISE,
    /** Stored with its top at the left. */
    COUNTERCLOCKWISE
  }

  /**
   * The transparent pixels that a packer has cut from each side of the upright sprite. They still
   * count for its size and its pivot.
   *
   * @param left those cut from the left
   * @param top those cut from the top
   * @param right those cut from the right
   * @param bottom those cut from the bottom
   */
  public record Trim(
      @Range(min = 0) int left,
      @Range(min = 0) int top,
      @Range(min = 0) int right,
      @Range(min = 0) int bottom) {}

  /** The left edge. */
  @Range(min = 0)
  public int x;

  /** The top edge. */
  @Range(min = 0)
  public int y;

  /** The width, as it lies on the picture. */
  @Range(min = 1)
  public int width = 1;

  /** The height, as it lies on the picture. */
  @Range(min = 1)
  public int height = 1;

  /** The point at the object's origin, from (0, 0) at the untrimmed bottom left to (1, 1). */
  public Vector2dc pivot = new Vector2d(0.5);

  /** How it is turned on the picture. */
  @Property(onlyWhenSet = true)
  public Rotation rotation = Rotation.NONE;

  /** What was cut from its sides, or null for nothing. */
  @Property(onlyWhenSet = true)
  public @Nullable Trim trim;

  /** The picture that it is on, or null for the sheet's. */
  @Property(onlyWhenSet = true)
  public @Nullable AssetRef<Texture> page;

  /** Makes one of the top left pixel. */
  public SpriteSlice() {}

  /** Makes an upright one of a rectangle, with its pivot in the middle. */
  public SpriteSlice(int x, int y, int width, int height) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  /** Returns the width in pixels of the sprite as it was drawn: upright and untrimmed. */
  public int sourceWidth() {
    return (rotation == Rotation.NONE ? width : height)
        + (trim == null ? 0 : trim.left + trim.right);
  }

  /** Returns the height in pixels of the sprite as it was drawn: upright and untrimmed. */
  public int sourceHeight() {
    return (rotation == Rotation.NONE ? height : width)
        + (trim == null ? 0 : trim.top + trim.bottom);
  }
}
