package dev.trunnion.render;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.model.RenderTexture;
import dev.trunnion.model.Texture;
import dev.trunnion.schema.Property;
import dev.trunnion.schema.Range;
import dev.trunnion.schema.SavedAs;
import dev.trunnion.schema.ShowIf;
import dev.trunnion.schema.Tooltip;
import dev.trunnion.world.Component;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.Transform;
import dev.trunnion.world.internal.Preconditions;
import dev.trunnion.world.internal.Requires;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A camera, looking along its object's -Z. Its {@link Mode} says where it draws, and its layers
 * what. It draws while it is enabled on an active object. Scale has no effect on it.
 */
@Requires(Transform.class)
public final class Camera extends Component {
  /** How a camera maps the world onto the picture. */
  public enum Projection {
    /** Things shrink with distance. */
    PERSPECTIVE,

    /** Things keep their size. */
    ORTHOGRAPHIC
  }

  /** Where a camera's picture goes. Cameras of one mode draw in hierarchy order. */
  public enum Mode {
    /** The whole screen. Only the first such camera draws. */
    MAIN,

    /** Its rectangle of the screen, over the main camera's picture if there is one. */
    VIEW,

    /**
     * Over another camera's picture, with fresh depth. That is the nearest camera above it in the
     * hierarchy; or else the one with the same rectangle; or else {@link Viewport#camera}.
     */
    OVERLAY,

    /** Its target, a {@link RenderTexture}. */
    TEXTURE
  }

  /**
   * A part of the screen, in shares of its size from the top left. It ends at the screen's edges.
   *
   * @param x the left edge
   * @param y the top edge
   * @param width the width
   * @param height the height
   */
  @SavedAs(CameraRectType.class)
  public record Rect(double x, double y, double width, double height) {
    /** The whole screen. */
    public static final Rect FULL = new Rect(0, 0, 1, 1);

    static final String RULE =
        "[x, y, width, height] as shares of the screen from 0 to 1, with a width and a height above 0";

    /** Refuses an empty rectangle, and numbers that are not from 0 to 1. */
    public Rect {
      if (!isValid(x, y, width, height)) {
        throw new IllegalArgumentException(
            "a camera's rect is " + RULE + ", not " + List.of(x, y, width, height));
      }
    }

    static boolean isValid(double x, double y, double width, double height) {
      return Math.min(x, y) >= 0
          && Math.min(width, height) > 0
          && Math.max(Math.max(x, y), Math.max(width, height)) <= 1;
    }
  }

  @Property(onlyWhenSet = true)
  @Tooltip(
      "Main fills the screen, View a part of it, Overlay draws over another camera, and Texture into its target")
  private Mode mode = Mode.MAIN;

  @Property(onlyWhenSet = true)
  @Range(min = 0, max = 1)
  @ShowIf(
      field = "mode",
      is = {"view", "overlay"})
  @Tooltip("X, y, width and height, as shares of the screen from its top left")
  private Rect rect = Rect.FULL;

  @Property(onlyWhenSet = true)
  @ShowIf(field = "mode", is = "texture")
  @Tooltip("The render texture that it draws into")
  private @Nullable AssetRef<Texture> target;

  @Property(onlyWhenSet = true)
  @Tooltip("The render layers that it draws. With none, it draws all that no overlay names.")
  private List<String> layers = List.of();

  @Property private Projection projection = Projection.PERSPECTIVE;

  @Property
  @Range(min = 1, max = 179)
  @ShowIf(field = "projection", is = "perspective")
  @Tooltip("The vertical field of view, in degrees")
  private double fov = 60;

  @Property
  @Range(min = 0)
  @ShowIf(field = "projection", is = "orthographic")
  @Tooltip("Half the height of the view, in metres")
  private double orthoSize = 5;

  @Property(onlyWhenSet = true)
  @Range(min = 0)
  @ShowIf(field = "projection", is = "orthographic")
  @Tooltip("The art's pixels in a metre, for a pixel-perfect picture; 0 for off")
  private double pixelsPerUnit;

  @Property
  @Range(min = 0)
  private double near = 0.1;

  @Property
  @Range(min = 0)
  private double far = 1000;

  /** For {@link GameObject#addComponent}. It starts with a perspective of 60 degrees. */
  public Camera() {}

  /** Returns where its picture goes. */
  public Mode mode() {
    return mode;
  }

  /** Sets where its picture goes. */
  public Camera setMode(Mode mode) {
    this.mode = requireNonNull(mode, "mode");
    return changed();
  }

  /** Returns the part of the screen that a view fills. */
  public Rect rect() {
    return rect;
  }

  /** Sets the part of the screen that a view fills, or by which an overlay finds its view. */
  public Camera setRect(Rect rect) {
    this.rect = requireNonNull(rect, "rect");
    return changed();
  }

  /** Sets the rectangle, in shares of the screen from its top left. */
  public Camera setRect(double x, double y, double width, double height) {
    return setRect(new Rect(x, y, width, height));
  }

  /** Returns what it draws into in the texture mode, or null. */
  public @Nullable AssetRef<Texture> target() {
    return target;
  }

  /** Sets what it draws into in the texture mode, which must be a {@link RenderTexture}. */
  public Camera setTarget(@Nullable AssetRef<Texture> target) {
    this.target = target;
    return changed();
  }

  /** Returns the names of the {@link RenderLayer}s that it draws, or none if it names none. */
  public List<String> layers() {
    return layers;
  }

  /** Sets the {@link RenderLayer}s that it draws. With none, it draws all that no overlay names. */
  public Camera setLayers(List<String> layers) {
    this.layers = Preconditions.copyOf(this, "layers", layers);
    return changed();
  }

  /** Returns the projection. */
  public Projection projection() {
    return projection;
  }

  /** Sets the projection. */
  public Camera setProjection(Projection projection) {
    this.projection = requireNonNull(projection, "projection");
    return changed();
  }

  /** Returns a perspective's vertical field of view, in degrees. */
  public double fov() {
    return fov;
  }

  /** Sets a perspective's vertical field of view, in degrees. */
  public Camera setFov(double degrees) {
    fov =
        Preconditions.require(
            degrees > 0 && degrees < 180, this, "fov", degrees, "between 0 and 180 degrees");
    return changed();
  }

  /** Returns half the height of an orthographic view, in metres. */
  public double orthoSize() {
    return orthoSize;
  }

  /** Sets half the height of an orthographic view, in metres. */
  public Camera setOrthoSize(double orthoSize) {
    this.orthoSize = Preconditions.positive(this, "orthoSize", orthoSize);
    return changed();
  }

  /** Returns the art's pixels in a metre if it is pixel-perfect, and otherwise 0. */
  public double pixelsPerUnit() {
    return pixelsPerUnit;
  }

  /**
   * Makes an orthographic view pixel-perfect for art with so many pixels in a metre, or with 0 ends
   * that. It then takes the greatest whole zoom that shows all of {@link #orthoSize}, and draws
   * from the nearest whole pixel of the screen. Its Transform stays as it is.
   */
  public Camera setPixelsPerUnit(double pixelsPerUnit) {
    this.pixelsPerUnit = Preconditions.notNegative(this, "pixelsPerUnit", pixelsPerUnit);
    return changed();
  }

  /** Returns the distance before which nothing is drawn. */
  public double near() {
    return near;
  }

  /** Sets the distance before which nothing is drawn. A perspective takes 0 as a millimetre. */
  public Camera setNear(double near) {
    this.near = Preconditions.notNegative(this, "near", near);
    return changed();
  }

  /** Returns the distance beyond which nothing is drawn. */
  public double far() {
    return far;
  }

  /** Sets the distance beyond which nothing is drawn. */
  public Camera setFar(double far) {
    this.far = Preconditions.positive(this, "far", far);
    return changed();
  }

  private Camera changed() {
    markChanged();
    return this;
  }
}
