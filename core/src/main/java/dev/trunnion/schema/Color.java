package dev.trunnion.schema;

/**
 * An sRGB colour with straight alpha, each channel normally from 0 to 1.
 *
 * @param red the red channel
 * @param green the green channel
 * @param blue the blue channel
 * @param alpha the opacity
 */
public record Color(double red, double green, double blue, double alpha) {
  /** Opaque white. */
  public static final Color WHITE = new Color(1, 1, 1);

  /** Opaque black. */
  public static final Color BLACK = new Color(0, 0, 0);

  /** Refuses channels that are negative or not finite. */
  public Color {
    if (!(red >= 0 && green >= 0 && blue >= 0 && alpha >= 0)
        || !Double.isFinite(red + green + blue + alpha)) {
      throw new IllegalArgumentException("a colour's channels must be finite and not negative");
    }
  }

  /** Makes an opaque colour. */
  public Color(double red, double green, double blue) {
    this(red, green, blue, 1);
  }
}
